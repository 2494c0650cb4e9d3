//go:build !(amd64 || arm64) || purego

package kernel

func vectorSet(name string) *Set { return &Set{Name: name} }

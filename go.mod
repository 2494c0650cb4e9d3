module github.com/slide/slide

go 1.26.0

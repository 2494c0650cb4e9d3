package main

import (
	"fmt"
	"slices"
	"strings"
)

// A program is assembly in the making.
type program struct {
	*target
	output strings.Builder
	free   [2][]int // the numbers of the unused scalar and vector registers
	labels int
	frame  map[string]int // the offset of each word of the function's arguments
}

// The kinds of operand. An int is a constant, and so is a symbol, which the assembler works out.
// A string goes into the instruction as it is.
type (
	scalar int
	vector int
	symbol string
	memory struct {
		base, index scalar
		scale       int // of the index; 0 if there is none
		offset      string
	}
)

// at returns the memory at base plus the sum of some numbers and names.
func at(base scalar, offsets ...any) memory { return memory{base: base}.plus(offsets...) }

func (m memory) plus(offsets ...any) memory {
	for _, offset := range offsets {
		if offset != 0 {
			m.offset = strings.TrimPrefix(fmt.Sprint(m.offset, "+", offset), "+")
		}
	}
	return m
}

func (m memory) indexed(index scalar, scale int) memory {
	m.index, m.scale = index, scale
	return m
}

// function starts a function whose arguments and results take a word each, but for the last bytes.
func (p *program) function(name string, lastBytes int, words ...string) {
	p.frame, p.free = map[string]int{}, [2][]int{}
	for i, word := range words {
		p.frame[word] = 8 * i
	}
	for i := range scalarCount {
		p.release(scalar(i))
	}
	for i := range vectorCount {
		p.release(vector(i))
	}
	fmt.Fprintf(&p.output, "\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", name, 8*(len(words)-1)+lastBytes)
}

func (p *program) word(name string) string { return fmt.Sprintf("%s+%d(FP)", name, p.frame[name]) }

func (p *program) argument(name string) scalar { return p.scalar(move, p.word(name)) }

func (p *program) global(name string) scalar { return p.scalar(move, "$·"+name+"(SB)") }

// do adds an instruction. Its operands are in Go's order: the destination is last.
func (p *program) do(i instruction, operands ...any) {
	texts := make([]any, len(operands))
	for n, operand := range operands {
		texts[n] = p.text(operand)
	}
	for line := range strings.SplitSeq(fmt.Sprintf(p.form(i), texts...), "; ") {
		if line != "" {
			fmt.Fprintf(&p.output, "\t%s\n", line)
		}
	}
}

func (p *program) text(operand any) any {
	switch o := operand.(type) {
	case int, symbol:
		return fmt.Sprint("$", o)
	case scalar:
		return p.scalars[o]
	case vector:
		return vectorName{p.target, o}
	case memory:
		offset := o.offset
		if strings.Contains(offset, "+") {
			offset = "(" + offset + ")"
		}
		switch {
		case o.scale == 0:
			return fmt.Sprintf("%s(%s)", offset, p.scalars[o.base])
		case p.indexes:
			return fmt.Sprintf("%s(%s)(%s*%d)", offset, p.scalars[o.base], p.scalars[o.index], o.scale)
		}
		fmt.Fprintf(&p.output, "\tADD %s<<%d, %s, R20\n", p.scalars[o.index], log2(o.scale), p.scalars[o.base])
		return offset + "(R20)"
	}
	return operand
}

// A vectorName prints the whole register, or with the verb x its first 16 bytes.
type vectorName struct {
	*target
	number vector
}

func (v vectorName) Format(f fmt.State, verb rune) {
	prefix := v.vectors
	if verb == 'x' {
		prefix = v.shortVectors
	}
	_, _ = fmt.Fprint(f, prefix, int(v.number)) // it goes to memory
}

// scalar adds an instruction whose destination is an unused register, and returns that. So does vector.
func (p *program) scalar(i instruction, operands ...any) scalar {
	r := scalar(p.take(0))
	p.do(i, append(operands, r)...)
	return r
}

func (p *program) vector(i instruction, operands ...any) vector {
	r := vector(p.take(1))
	p.do(i, append(operands, r)...)
	return r
}

func (p *program) take(kind int) int {
	number := slices.Min(p.free[kind]) // it panics if the registers have run out
	p.free[kind] = slices.DeleteFunc(p.free[kind], func(n int) bool { return n == number })
	return number
}

func (p *program) release(registers ...any) {
	for _, r := range registers {
		switch r := r.(type) {
		case scalar:
			p.free[0] = append(p.free[0], int(r))
		case vector:
			p.free[1] = append(p.free[1], int(r))
		}
	}
}

// block releases the registers that body takes.
func (p *program) block(body func()) {
	free := [2][]int{slices.Clone(p.free[0]), slices.Clone(p.free[1])}
	body()
	p.free = free
}

func (p *program) label(name string) string {
	p.labels++
	return fmt.Sprint(name, p.labels)
}

// unless skips body if a jump's condition holds between two operands.
func (p *program) unless(jump instruction, a scalar, b any, body func()) {
	end := p.label("skip")
	p.do(jump, a, b, end)
	p.block(body)
	fmt.Fprintf(&p.output, "%s:\n", end)
}

// loop is: for ; i < end; i += step { body }
func (p *program) loop(name string, i scalar, end, step any, body func()) {
	p.unless(jumpUnlessLess, i, end, func() {
		top := p.label(name)
		fmt.Fprintf(&p.output, "%s:\n", top)
		body()
		p.do(add, step, i)
		p.do(jumpIfLess, i, end, top)
	})
}

// count is: for i := 0; i < end; i += step { body(i) }
func (p *program) count(name string, end, step any, body func(i scalar)) {
	p.block(func() {
		i := p.scalar(move, 0)
		p.loop(name, i, end, step, func() { body(i) })
	})
}

// each calls body with a pointer to each element of a slice, given its first and its length, which it overwrites.
func (p *program) each(name string, element, length scalar, size symbol, body func(element scalar)) {
	p.do(multiply, p.scalar(move, size), length)
	p.do(add, element, length)
	p.loop(name, element, length, size, func() { body(element) })
}

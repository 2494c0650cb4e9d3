package main

const chunkBytes = 16

func (p *program) pull() {
	p.function("pullVector", 1, "seen_base", "seen_len", "seen_cap", "table_base", "table_len", "table_cap",
		"scratch_base", "scratch_len", "scratch_cap", "sources_base", "sources_len", "sources_cap", "grew")
	scratch, bytes := p.argument("scratch_base"), p.argument("seen_len")
	p.do(shiftLeft, log2(chunkBytes), bytes)
	p.block(func() { p.gather(scratch, bytes) })
	p.settle(scratch, bytes)
	p.do(leave)
}

// orInto adds the first 16 bytes of v to those in memory.
func (p *program) orInto(m memory, v vector) {
	sum := p.vector(loadChunk, m)
	p.do(or, v, sum, sum)
	p.do(storeChunk, sum, m)
	p.release(sum)
}

// gather adds every source's orders to scratch.
func (p *program) gather(scratch, bytes scalar) {
	planes := p.global("bitPlanes")
	p.each("source", p.argument("sources_base"), p.argument("sources_len"), "Source__size", func(source scalar) {
		orders, m := p.scalar(move, at(source, "Source_Orders")), p.scalar(move, at(source, "Source_Move"))
		for line := range 2 { // a later cohort is likely to pull from a little further on
			p.do(prefetch, at(orders, 384+64*line))
		}
		p.unless(jumpIfUnequal, m, 0, func() {
			p.count("same", bytes, chunkBytes, func(i scalar) {
				p.orInto(at(scratch).indexed(i, 1), p.vector(loadChunk, at(orders).indexed(i, 1)))
			})
		})
		p.unless(jumpIfEqual, m, 0, func() {
			for _, list := range []string{"copied", "shuffled"} {
				p.block(func() {
					slice := at(m, "Move_"+list)
					p.each(list, p.scalar(move, slice), p.scalar(move, slice.plus(8)), "chunkMove__size", func(c scalar) {
						offset := p.scalar(load32, at(c, "chunkMove_source"))
						chunk := p.vector(loadChunk, at(orders).indexed(offset, 1))
						if list == "shuffled" {
							p.do(move, at(c, "chunkMove_shuffle"), offset)
							chunk = p.shuffleBits(chunk, offset, planes)
						}
						p.do(load32, at(c, "chunkMove_target"), offset)
						p.orInto(at(scratch).indexed(offset, 1), chunk)
					})
				})
			}
		})
	})
}

// shuffleBits makes bit 0 of all the bytes, then bit 1, and so on: for each it fetches the right byte, and
// tests the right bit. A wide vector makes two at a time.
func (p *program) shuffleBits(chunk vector, shuffle, planes scalar) vector {
	result := p.vector(zero)
	for offset := 0; offset < 8*chunkBytes; offset += p.width {
		p.block(func() {
			v, bits := p.vector(loadVector, at(shuffle, "shuffle_bytes", offset)), p.vector(loadVector, at(shuffle, "shuffle_bits", offset))
			p.do(shuffle16, v, chunk, v)
			p.do(mask, bits, v, v)
			p.do(equal8, bits, v, v)
			p.do(mask, p.vector(loadVector, at(planes, offset)), v, v)
			p.do(or, v, result, result)
		})
	}
	p.do(fold, result)
	return result
}

// settle moves the orders from scratch to seen, and the new ones to the table too.
func (p *program) settle(scratch, bytes scalar) {
	seen, table, found, nothing := p.argument("seen_base"), p.argument("table_base"), p.vector(zero), p.vector(zero)
	p.count("settle", bytes, chunkBytes, func(i scalar) {
		old, all := p.vector(loadChunk, at(seen).indexed(i, 1)), p.vector(loadChunk, at(scratch).indexed(i, 1))
		p.do(storeChunk, nothing, at(scratch).indexed(i, 1))
		p.do(or, old, all, all)
		p.do(storeChunk, all, at(seen).indexed(i, 1))
		fresh := p.vector(xor, old, all)
		p.do(or, fresh, found, found)
		p.unless(jumpIfEqual, table, 0, func() { p.orInto(at(table).indexed(i, 1), fresh) })
	})
	p.do(store8, p.scalar(anyOnes, found), p.word("grew"))
}

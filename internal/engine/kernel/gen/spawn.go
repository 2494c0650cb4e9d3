package main

func (p *program) spawn() {
	p.function("spawnVector", 8, "b", "parents_base", "parents_len", "parents_cap", "rules_base", "rules_len", "rules_cap", "count")
	batch, parents, count := p.argument("b"), p.argument("parents_base"), p.scalar(move, 0)
	p.block(func() { p.listSteps(batch, parents, count) })
	p.do(move, count, p.word("count"))
	p.makeChildren(batch, parents, count)
	p.do(leave)
}

// listSteps writes four steps and four references for every parent, and moves on by as many as are real.
func (p *program) listSteps(batch, parents, count scalar) {
	const fourOnes = 0x0001000100010001
	rules, refs, nextRefs := p.argument("rules_base"), p.scalar(move, 0), p.scalar(move, nodeBytes*fourOnes)
	p.each("list", p.scalar(move, parents), p.argument("parents_len"), "Node__size", func(parent scalar) {
		rule := p.scalar(load32, at(parent, "Node_Rule"))
		p.do(add, rule, rule)
		steps := at(rules).indexed(rule, 8)
		p.do(storeChunk, p.vector(loadChunk, steps), at(batch, "Batch_steps").indexed(count, 4))
		p.do(move, refs, at(batch, "Batch_parents").indexed(count, 2))
		p.do(add, nextRefs, refs)
		for i := range 4 {
			mark := p.scalar(load8, steps.plus(4*i))
			p.do(shiftRight, symbol("const_stepMarkShift"), mark)
			p.do(add, mark, count)
			p.release(mark)
		}
	})
}

func (p *program) makeChildren(batch, parents, count scalar) {
	full, counting, offset := p.scalar(move, symbol("const_fullTrail")), p.global("counting"), p.scalar(move, 0)
	p.count("child", count, 1, func(i scalar) {
		parent, step := p.scalar(load16, at(batch, "Batch_parents").indexed(i, 2)), p.scalar(load32, at(batch, "Batch_steps").indexed(i, 4))
		p.do(add, parents, parent)
		child := p.scalar(address, at(batch, "Batch_Nodes").indexed(offset, 1))
		for part := 0; part < nodeBytes; part += p.width {
			p.do(storeVector, p.vector(loadVector, at(parent, part)), at(child, part))
		}
		p.block(func() { // the trail
			way, trail := p.scalar(move, step), p.scalar(move, at(parent, "Node_Trail"))
			p.do(shiftRight, symbol("const_stepWayShift"), way)
			p.do(and, 3, way)
			p.do(address, at(way).indexed(trail, 4), way)
			p.do(moveIfBelow, full, way, trail)
			p.do(move, trail, at(child, "Node_Trail"))
		})
		cell := p.scalar(move, step)
		p.do(and, 31, cell)
		p.do(shiftRight, symbol("const_stepStateShift"), step)
		p.do(store32, step, at(child, "Node_Rule"))
		p.do(shiftLeft, log2(ruleBytes), step) // the child's rule is wanted soon
		p.do(addStored, p.word("rules_base"), step)
		p.do(prefetch, at(step))

		tile := p.scalar(find, cell, parent, counting)
		p.do(load8, at(parent, "Node_Blank"), step)
		p.do(store8, step, at(child, "Node_At").indexed(tile, 1))
		// MovesLeft, Blank and Tile make one store, and so does the reference.
		p.do(load16, at(parent, "Node_MovesLeft"), step)
		p.do(shiftLeft, 16, cell)
		p.do(address, at(step, -1).indexed(cell, 1), step)
		p.do(shiftLeft, 16+log2(probeBytes), tile)
		p.do(address, at(step).indexed(tile, 1<<8/probeBytes), step)
		p.do(store32, step, at(child, "Node_MovesLeft"))
		p.do(add, offset, tile)
		p.do(store32, tile, at(batch, "Batch_Refs").indexed(i, 4))
		p.do(add, nodeBytes, offset)
	})
}

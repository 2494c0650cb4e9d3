package main

import "math/bits"

// A target is a real instruction set.
type target struct {
	file  string
	form  func(instruction) string
	width int // of a vector, in bytes. Shuffles and zips work within each 16.
	// The registers' names. Instructions use others as temporaries.
	scalars               [scalarCount]string
	vectors, shortVectors string
	indexes               bool // whether an address may have both an index and an offset
}

const (
	scalarCount = 13
	vectorCount = 14
)

var targets = []*target{{
	file: "vector_amd64.s", form: func(i instruction) string { return i.avx2 }, width: 32,
	scalars: [...]string{"AX", "BX", "CX", "DX", "SI", "DI", "R8", "R9", "R10", "R11", "R12", "R13", "R14"},
	vectors: "Y", shortVectors: "X", indexes: true,
}, {
	file: "vector_arm64.s", form: func(i instruction) string { return i.neon }, width: 16,
	scalars: [...]string{"R0", "R1", "R2", "R3", "R4", "R5", "R6", "R7", "R8", "R9", "R10", "R11", "R12"},
	vectors: "V", shortVectors: "F",
}}

func log2(n int) int { return bits.TrailingZeros(uint(n)) }

// An instruction has a format for each target, which may be several real instructions.
type instruction struct{ avx2, neon string }

func both(avx2, neon, operands string) instruction {
	return instruction{avx2 + " " + operands, neon + " " + operands}
}

const two = "%[1]v, %[2]v"

// Scalar instructions. Registers have 64 bits, and loads fill the rest with zeros.
var (
	move    = both("MOVQ", "MOVD", two)
	load8   = both("MOVBLZX", "MOVBU", two)
	load16  = both("MOVWLZX", "MOVHU", two)
	load32  = both("MOVL", "MOVWU", two)
	store8  = both("MOVB", "MOVB", two)
	store32 = both("MOVL", "MOVW", two)
	address = instruction{"LEAQ %[1]v, %[2]v", "MOVD $%[1]v, %[2]v"}

	add        = both("ADDQ", "ADD", two)
	multiply   = both("IMULQ", "MUL", two)
	and        = both("ANDQ", "AND", two)
	shiftLeft  = both("SHLQ", "LSL", two)
	shiftRight = both("SHRQ", "LSR", two)
	// These take their first operand from memory.
	addStored      = instruction{"ADDQ %[1]v, %[2]v", "MOVD %[1]v, R21; ADD R21, %[2]v"}
	addStored32    = instruction{"ADDL %[1]v, %[2]v", "MOVWU %[1]v, R21; ADDW R21, %[2]v"}
	multiplyStored = instruction{"IMULQ %[1]v, %[2]v", "MOVD %[1]v, R21; MUL R21, %[2]v"}
	// loadBit gets the bit whose address, counted in bits, is a.
	loadBit = instruction{
		"MOVQ %[1]v, %[2]v; SHRQ $6, %[2]v; SHRXQ %[1]v, (%[2]v*8), %[2]v; ANDL $1, %[2]v",
		"LSR $6, %[1]v, %[2]v; LSL $3, %[2]v; MOVD (%[2]v), %[2]v; LSR %[1]v, %[2]v; AND $1, %[2]v",
	}
	// shifted is c = b >> a%64.
	shifted = both("SHRXQ", "LSR", "%[1]v, %[2]v, %[3]v")
	// countUnlessNegative adds 1 to b unless a is negative in 32 bits.
	countUnlessNegative = instruction{"BTL $31, %[1]v; SBBQ $-1, %[2]v", "CMPW $0, %[1]v; CINC GE, %[2]v, %[2]v"}
	// moveIfBelow is: if c < a { c = b }, without sign.
	moveIfBelow = instruction{"CMPQ %[3]v, %[1]v; CMOVQCS %[2]v, %[3]v", "CMP %[1]v, %[3]v; CSEL LO, %[2]v, %[3]v, %[3]v"}

	jumpIfLess     = jump("JLT", "BLT")
	jumpUnlessLess = jump("JGE", "BGE")
	jumpIfEqual    = jump("JEQ", "BEQ")
	jumpIfUnequal  = jump("JNE", "BNE")
	prefetch       = instruction{"PREFETCHT0 %[1]v", "PRFM %[1]v, PLDL1KEEP"}
	leave          = instruction{"VZEROUPPER; RET", "RET"}
)

func jump(avx2, neon string) instruction {
	return instruction{"CMPQ %[1]v, %[2]v; " + avx2 + " %[3]v", "CMP %[2]v, %[1]v; " + neon + " %[3]v"}
}

// lanes returns the instruction c = b op a, on lanes of a size that NEON names.
func lanes(avx2, neon, size string) instruction {
	return instruction{avx2 + " %[1]v, %[2]v, %[3]v", neon + " %[1]v." + size + ", %[2]v." + size + ", %[3]v." + size}
}

// Vector instructions.
var (
	zero        = instruction{"VPXOR %[1]x, %[1]x, %[1]x", "VEOR %[1]v.B16, %[1]v.B16, %[1]v.B16"}
	loadVector  = instruction{"VMOVDQU %[1]v, %[2]v", "FMOVQ %[1]v, %[2]x"}
	storeVector = instruction{"VMOVDQU %[1]v, %[2]v", "FMOVQ %[1]x, %[2]v"}
	// loadChunk repeats 16 bytes all along the vector. The stores take its first bytes.
	loadChunk  = instruction{"VBROADCASTI128 %[1]v, %[2]v", "FMOVQ %[1]v, %[2]x"}
	storeChunk = instruction{"VMOVDQU %[1]x, %[2]v", "FMOVQ %[1]x, %[2]v"}
	storeWord  = instruction{"VMOVQ %[1]x, %[2]v", "FMOVD %[1]x, %[2]v"}

	or      = lanes("VPOR", "VORR", "B16")
	xor     = lanes("VPXOR", "VEOR", "B16")
	mask    = lanes("VPAND", "VAND", "B16")
	add8    = lanes("VPADDB", "VADD", "B16")
	add16   = lanes("VPADDW", "VADD", "H8")
	add32   = lanes("VPADDD", "VADD", "S4")
	min8    = lanes("VPMINUB", "VUMIN", "B16")
	max8    = lanes("VPMAXUB", "VUMAX", "B16")
	equal8  = lanes("VPCMPEQB", "VCMEQ", "B16")
	shift32 = instruction{"VPSLLD %[1]v, %[2]v, %[3]v", "VSHL %[1]v, %[2]v.S4, %[3]v.S4"}
	// countGreater adds 1 to the bytes of c where a > b. Both are below 128.
	countGreater = instruction{
		"VPCMPGTB %[2]v, %[1]v, Y15; VPSUBB Y15, %[3]v, %[3]v",
		"VSUB %[1]v.B16, %[2]v.B16, V31.B16; VUSRA $7, V31.B16, %[3]v.B16",
	}

	// A zip takes lanes from b and a in turn. One form uses their first halves, and one their second.
	zip8  = [2]instruction{lanes("VPUNPCKLBW", "VZIP1", "B16"), lanes("VPUNPCKHBW", "VZIP2", "B16")}
	zip16 = [2]instruction{lanes("VPUNPCKLWD", "VZIP1", "H8"), lanes("VPUNPCKHWD", "VZIP2", "H8")}
	zip32 = [2]instruction{lanes("VPUNPCKLDQ", "VZIP1", "S4"), lanes("VPUNPCKHDQ", "VZIP2", "S4")}

	// The shuffles replace each byte of a with the one that it numbers in b, or in b and c.
	shuffle16 = instruction{"VPSHUFB %[1]v, %[2]v, %[3]v", "VTBL %[1]v.B16, [%[2]v.B16], %[3]v.B16"}
	shuffle32 = instruction{
		"VPSHUFB %[1]v, %[2]v, Y14; VPSHUFB %[1]v, %[3]v, Y15; VPSLLW $3, %[1]v, %[4]v; VPBLENDVB %[4]v, Y15, Y14, %[4]v",
		"VMOV %[2]v.B16, V30.B16; VMOV %[3]v.B16, V31.B16; VTBL %[1]v.B16, [V30.B16, V31.B16], %[4]v.B16",
	}
	// fold ors all the 16s of a vector into the first.
	fold = instruction{"VEXTRACTI128 $1, %[1]v, X15; VPOR X15, %[1]x, %[1]x", "// %[1]v is one chunk"}
	// anyOnes sets b to 1 if there is a one in the first 16 bytes of a, and else to 0.
	anyOnes = instruction{
		"XORL %[2]v, %[2]v; VPTEST %[1]x, %[1]x; SETNE %[2]v",
		"VMOV %[1]v.D[0], R21; VMOV %[1]v.D[1], %[2]v; ORR R21, %[2]v; CMP $0, %[2]v; CSET NE, %[2]v",
	}
	// find sets d to the index of the only byte that equals a, among the 32 at b. c points at the numbers 0 to 31.
	find = instruction{
		"VMOVD %[1]v, X15; VPBROADCASTB X15, Y15; VPCMPEQB (%[2]v), Y15, Y15; VPMOVMSKB Y15, %[4]v; TZCNTL %[4]v, %[4]v",
		"VDUP %[1]v, V27.B16; VLD1 (%[2]v), [V28.B16, V29.B16]; VLD1 (%[3]v), [V30.B16, V31.B16]; " +
			"VCMEQ V27.B16, V28.B16, V28.B16; VCMEQ V27.B16, V29.B16, V29.B16; VAND V28.B16, V30.B16, V30.B16; " +
			"VBIT V29.B16, V31.B16, V30.B16; VADDV V30.B16, V30; VMOV V30.B[0], %[4]v",
	}
)

//go:build !purego

#include "textflag.h"
#include "go_asm.h"

DATA evens<>+0(SB)/8, $0x0e0c0a0806040200
DATA evens<>+8(SB)/8, $0x1e1c1a1816141210
GLOBL evens<>(SB), RODATA|NOPTR, $16

// REF unpacks reference number AX: R8 is the reference, R9 its node and R10 its tile's probe.
#define REF \
	MOVL Batch_Refs(DI)(AX*4), R8; \
	MOVL R8, R9; \
	MOVL R8, R10; \
	ANDL $-64, R9; \
	ANDL $63, R10; \
	SHLL $7, R10; \
	ADDQ DI, R9; \
	ADDQ SI, R10

// TILE takes the next tile, from the last to the first. It leaves the cells before the tile's in
// `before` and its digit in `digit`, and adds its cell to Z2. An absent tile adds nothing.
#define TILE(cells, shift, before, digit) \
	VPSRLD   $shift, cells, Z3; \
	VPANDD   Z29, Z3, Z3; \
	VPSLLVD  Z3, Z28, Z3; \
	VPSUBD   Z28, Z3, before; \
	VPANDD   before, Z2, digit; \
	VPOPCNTD digit, digit; \
	VPORD    Z3, Z2, Z2

// WEIGH adds a tile's digit, times the weight of its slot, to the order in Z0.
#define WEIGH(before, digit) \
	VPANDD   Z2, before, before; \
	VPOPCNTD before, before; \
	VPERMD   Z27, before, before; \
	VPMULLW  before, digit, digit; \
	VPADDD   digit, Z0, Z0

// RANK takes the lowest cell out of Z2 and adds its term to the rank in Z1.
#define RANK(slot) \
	VPSUBD    Z28, Z2, Z3; \
	VPANDND   Z2, Z3, Z4; \
	VPANDD    Z3, Z2, Z2; \
	VPLZCNTD  Z4, Z4; \
	VMOVDQU32 (128*slot)(R11), Z5; \
	VPERMT2D  (128*slot+64)(R11), Z4, Z5; \
	VPADDD    Z5, Z1, Z1

// func filterAVX512(p *Partition, b *Batch, count, gauge int, choose *[8][32]uint32, weights *[16]uint32) int
TEXT ·filterAVX512(SB), NOSPLIT, $0-56
	MOVQ p+0(FP), SI
	MOVQ b+8(FP), DI
	MOVQ count+16(FP), CX

	// Step 1: collect the cells of each node's pattern, turned onto its table.
	XORL AX, AX

collect:
	REF
	VMOVQ  probe_tiles(R10), X0
	VPERMB (R9), Y0, Y0
	VPERMB probe_turn(R10), Y0, Y0
	VMOVQ  X0, Batch_cells(DI)(AX*8)
	INCL   AX
	CMPL   AX, CX
	JLT    collect

	// Step 2: sixteen nodes at a time, compute the order and the rank of the occupied cells.
	MOVQ         choose+32(FP), R11
	MOVQ         weights+40(FP), AX
	VMOVDQU32    (AX), Z27
	MOVL         $1, AX
	VPBROADCASTD AX, Z28
	MOVL         $0xff, AX
	VPBROADCASTD AX, Z29
	VPMOVZXBD    evens<>(SB), Z30
	VPADDD       Z28, Z30, Z31
	VPBROADCASTD Partition_dark(SI), Z26
	MOVL         Partition_largest(SI), R12
	XORL         AX, AX

number:
	VMOVDQU32 Batch_cells(DI)(AX*8), Z0
	VMOVDQU32 (Batch_cells+64)(DI)(AX*8), Z3
	VMOVDQA32 Z0, Z1
	VPERMT2D  Z3, Z30, Z0
	VPERMT2D  Z3, Z31, Z1
	VPXORD    Z2, Z2, Z2
	CMPL      R12, $6
	JLE       six
	TILE(Z1, 24, Z8, Z16)
	TILE(Z1, 16, Z9, Z17)

six:
	TILE(Z1, 8, Z10, Z18)
	TILE(Z1, 0, Z11, Z19)
	TILE(Z0, 24, Z12, Z20)
	TILE(Z0, 16, Z13, Z21)
	TILE(Z0, 8, Z14, Z22)
	TILE(Z0, 0, Z6, Z23)

	// The order takes the low 16 bits, and the parity goes above it.
	VPANDD    Z26, Z2, Z0
	VPOPCNTD  Z0, Z0
	VPANDD    Z28, Z0, Z0
	VPSLLD    $17, Z0, Z0
	CMPL      R12, $6
	JLE       weigh
	WEIGH(Z9, Z17)

weigh:
	WEIGH(Z10, Z18)
	WEIGH(Z11, Z19)
	WEIGH(Z12, Z20)
	WEIGH(Z13, Z21)
	WEIGH(Z14, Z22)
	WEIGH(Z6, Z23)
	VMOVDQU32 Z0, Batch_order(DI)(AX*4)
	VPXORD    Z1, Z1, Z1
	RANK(0)
	RANK(1)
	RANK(2)
	RANK(3)
	RANK(4)
	RANK(5)
	CMPL      R12, $6
	JLE       ranked
	RANK(6)
	RANK(7)

ranked:
	VMOVDQU32 Z1, Batch_placing(DI)(AX*4)
	ADDL      $16, AX
	CMPL      AX, CX
	JLT       number
	VZEROUPPER

	// Step 3: find the cohort, and ask for the byte that holds the entry.
	XORL AX, AX

locate:
	REF
	MOVBLZX    Node_Blank(R9), R9
	MOVBLZX    probe_turn(R10)(R9*1), R9
	MOVL       Batch_placing(DI)(AX*4), R8
	ADDQ       probe_placings(R10), R8
	MOVBLZX    placing_region(R8)(R9*1), R9
	ADDL       placing_first(R8), R9
	IMULQ      probe_stride(R10), R9
	MOVWLZX    Batch_order(DI)(AX*4), R8
	SHRL       $3, R8
	ADDQ       probe_bits(R10), R8
	ADDQ       R8, R9
	PREFETCHT0 (R9)
	MOVQ       R9, Batch_cells(DI)(AX*8)
	INCL       AX
	CMPL       AX, CX
	JLT        locate

	// Step 4: read the entry, update the gauge, and keep the reference unless the gauge is negative.
	MOVQ gauge+24(FP), R13
	XORL AX, AX
	XORL BX, BX

update:
	REF
	MOVQ    Batch_cells(DI)(AX*8), R11
	MOVBLZX (R11), R11
	MOVBLZX Batch_order(DI)(AX*4), R12
	ANDL    $7, R12
	SHRXL   R12, R11, R11
	ANDL    $1, R11
	ORB     (Batch_order+2)(DI)(AX*4), R11
	MOVWLZX Node_Gauges(R9)(R13*2), DX
	MOVL    probe_number(R10), R12
	SHRXL   R12, DX, R12
	ANDL    $1, R12
	LEAL    (R11)(R12*4), R11
	ADDW    probe_change(R10)(R11*2), DX
	MOVW    DX, Node_Gauges(R9)(R13*2)
	MOVL    R8, Batch_Refs(DI)(BX*4)
	CMPL    DX, $0x8000
	ADCL    $0, BX
	INCL    AX
	CMPL    AX, CX
	JLT     update

	MOVQ BX, ret+48(FP)
	RET

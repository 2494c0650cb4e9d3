//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// func spawnAVX512(b *batch, parents *node, count int, r *[4]step) int
// It works in two loops so that no branch depends on how many children a node has.
TEXT ·spawnAVX512(SB), NOSPLIT, $0-40
	MOVQ b+0(FP), DI
	MOVQ parents+8(FP), SI
	MOVQ count+16(FP), CX
	MOVQ r+24(FP), DX
	SHLL $6, CX
	XORL AX, AX
	XORL BX, BX

	// List each child's step, and its parent's offset, in the batch's working space.
list:
	MOVL         node_Rule(SI)(AX*1), R8
	SHLQ         $4, R8
	VMOVDQU32    (DX)(R8*1), X16
	VPBROADCASTD AX, X17
	VMOVDQU32    X16, batch_order(DI)(BX*4)
	VMOVDQU32    X17, batch_placing(DI)(BX*4)
	VPTESTMD     X16, X16, K1
	KMOVB        K1, R8
	POPCNTL      R8, R8
	ADDL         R8, BX
	ADDL         $64, AX
	CMPL         AX, CX
	JLT          list

	MOVQ  BX, ret+32(FP)
	TESTL BX, BX
	JZ    done
	MOVQ  $const_fullTrail, R13
	XORL  AX, AX
	XORL  CX, CX

child:
	MOVL         batch_placing(DI)(AX*4), R8
	MOVL         batch_order(DI)(AX*4), R9
	ADDQ         SI, R8
	LEAQ         batch_Nodes(DI)(CX*1), R12
	VMOVDQU64    (R8), Z16
	VMOVDQU64    Z16, (R12)

	// The tile that moves is the first whose cell is the step's.
	MOVL         R9, R10
	ANDL         $31, R10
	VPBROADCASTB R10, Y17
	VPCMPEQB     Y16, Y17, K1
	KMOVD        K1, R11
	TZCNTL       R11, R11
	MOVBLZX      node_Blank(R8), DX
	MOVB         DX, node_At(R12)(R11*1)
	MOVB         R10, node_Blank(R12)
	ORL          CX, R11
	MOVL         R11, batch_Refs(DI)(AX*4)

	MOVWLZX      node_Left(R8), DX
	DECL         DX
	MOVW         DX, node_Left(R12)
	MOVL         R9, DX
	SHRL         $8, DX
	MOVL         DX, node_Rule(R12)
	MOVQ         node_Trail(R8), DX
	SHRL         $5, R9
	ANDL         $3, R9
	LEAQ         (R9)(DX*4), R9
	CMPQ         DX, R13
	CMOVQCS      R9, DX
	MOVQ         DX, node_Trail(R12)

	ADDL $64, CX
	INCL AX
	CMPL AX, BX
	JLT  child

done:
	RET

//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// func orWordsAVX512(dst, src []uint64)
// The length is a multiple of four.
TEXT ·orWordsAVX512(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	XORL AX, AX

loop:
	VMOVDQU64 (SI)(AX*8), Y16
	VPORQ     (DI)(AX*8), Y16, Y16
	VMOVDQU64 Y16, (DI)(AX*8)
	ADDQ      $4, AX
	CMPQ      AX, CX
	JLT       loop
	RET

// SHUFFLE makes one word of the block in Z16:Z17: it fetches a byte for each bit, then tests it.
#define SHUFFLE(word) \
	VMOVDQU64 (128*word)(DX), Z18; \
	VPERMI2B  Z17, Z16, Z18; \
	VPTESTMB  (128*word+64)(DX), Z18, K1; \
	KMOVQ     K1, AX; \
	ORQ       AX, (8*word)(DI)

// func orShuffledAVX512(dst, src []uint64, s *shuffle)
// The length is one chunk or a number of blocks. Either way it reads whole blocks.
TEXT ·orShuffledAVX512(SB), NOSPLIT, $0-56
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	MOVQ s+48(FP), DX

block:
	VMOVDQU64 (SI), Z16
	VMOVDQU64 64(SI), Y17
	VPORQ     Z16, Z17, Z18
	VPTESTMQ  Z18, Z18, K1
	KORTESTB  K1, K1
	JZ        next
	SHUFFLE(0)
	SHUFFLE(1)
	CMPQ      CX, $const_chunkWords
	JEQ       next
	SHUFFLE(2)
	SHUFFLE(3)
	SHUFFLE(4)
	SHUFFLE(5)
	SHUFFLE(6)
	SHUFFLE(7)
	SHUFFLE(8)
	SHUFFLE(9)
	SHUFFLE(10)
	SHUFFLE(11)

next:
	ADDQ $(8*const_blockWords), SI
	ADDQ $(8*const_blockWords), DI
	SUBQ $const_blockWords, CX
	JGT  block
	RET

// func settleAVX512(frontier, seen, table []uint64, mark uint64) bool
// The length is a multiple of four.
TEXT ·settleAVX512(SB), NOSPLIT, $0-81
	MOVQ   frontier_base+0(FP), DI
	MOVQ   frontier_len+8(FP), CX
	MOVQ   seen_base+24(FP), SI
	MOVQ   table_base+48(FP), DX
	MOVQ   mark+72(FP), BX
	VPXORQ Y18, Y18, Y18
	XORL   AX, AX

loop:
	VMOVDQU64 (SI)(AX*8), Y16
	VPANDNQ   (DI)(AX*8), Y16, Y17
	VMOVDQU64 Y17, (DI)(AX*8)
	VPORQ     Y17, Y16, Y16
	VMOVDQU64 Y16, (SI)(AX*8)
	VPORQ     Y17, Y18, Y18
	TESTQ     BX, BX
	JZ        next
	VPORQ     (DX)(AX*8), Y17, Y17
	VMOVDQU64 Y17, (DX)(AX*8)

next:
	ADDQ     $4, AX
	CMPQ     AX, CX
	JLT      loop
	VPTESTMQ Y18, Y18, K1
	KORTESTB K1, K1
	SETNE    ret+80(FP)
	RET

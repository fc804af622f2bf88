//go:build !purego

#include "textflag.h"

// func changedBlocksAVX2(was *byte, is []byte) uint32
// A block is one register. Each turn's bit enters the mask at the top, and moves down as the others follow.
TEXT ·changedBlocksAVX2(SB), NOSPLIT, $0-36
	MOVQ was+0(FP), DI
	MOVQ is_base+8(FP), SI
	MOVQ is_len+16(FP), CX
	XORL AX, AX
	XORL BX, BX

block:
	VMOVDQU    (SI)(BX*1), Y0
	VPCMPEQB   (DI)(BX*1), Y0, Y0
	PREFETCHT0 2048(DI)(BX*1)
	PREFETCHT0 2048(SI)(BX*1)
	VPMOVMSKB  Y0, DX
	CMPL       DX, $-1            // sets the carry unless all bytes were equal
	RCRL       $1, AX
	ADDQ       $32, BX
	CMPQ       BX, CX
	JLT        block

	SHRL $5, CX
	NEGL CX
	SHRL CX, AX // by 32 less the number of blocks
	MOVL AX, ret+32(FP)
	VZEROUPPER
	RET

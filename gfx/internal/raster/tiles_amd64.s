//go:build !purego

#include "textflag.h"

// func copyTilesAVX2(corner unsafe.Pointer, pitch int, tiles []*Tile, firstRow, rows int)
// A tile's row is one register, and two tiles fill a cache line. Stores wait for their lines one after another,
// so each turn asks for the line that a later pair will write.
TEXT ·copyTilesAVX2(SB), NOSPLIT, $0-56
	MOVQ corner+0(FP), R8
	MOVQ pitch+8(FP), DX
	MOVQ tiles_base+16(FP), SI
	MOVQ tiles_len+24(FP), CX
	MOVQ firstRow+40(FP), R9
	MOVQ rows+48(FP), R10
	ADDQ R9, R10
	SHLQ $5, R9  // where in a tile the rows start
	SHLQ $5, R10 // and end

pair:
	MOVQ (SI), R11
	MOVQ 8(SI), R12
	MOVQ R8, DI
	MOVQ R9, AX

row:
	PREFETCHT0 128(DI)
	VMOVDQU (R11)(AX*1), Y0
	VMOVDQU (R12)(AX*1), Y1
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	ADDQ    DX, DI
	ADDQ    $32, AX
	CMPQ    AX, R10
	JLT     row

	ADDQ $16, SI
	ADDQ $64, R8
	SUBQ $2, CX
	CMPQ CX, $1
	JGT  pair
	JLT  done

	// One tile is left: pair it with the one before.
	SUBQ $8, SI
	SUBQ $32, R8
	INCQ CX
	JMP  pair

done:
	VZEROUPPER
	RET

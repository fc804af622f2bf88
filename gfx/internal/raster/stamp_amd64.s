//go:build !purego

#include "textflag.h"

// STAMP_ROW draws 16 pixels. DI is on the screen, SI in the pixels, and BX in the mask.
#define STAMP_ROW(screen, pixels, mask) \
	VMOVDQU mask, X0;       \
	VPANDN  screen, X0, X0; \
	VPOR    pixels, X0, X0; \
	VMOVDQU X0, screen

// func stampSixteensVector(screen unsafe.Pointer, pitch int, pixels, mask unsafe.Pointer, width, rows int)
// It is the twin of stampSixteens, and takes two rows in a turn.
TEXT ·stampSixteensVector(SB), NOSPLIT, $0-48
	MOVQ screen+0(FP), DI
	MOVQ pitch+8(FP), DX
	MOVQ pixels+16(FP), SI
	MOVQ mask+24(FP), BX
	MOVQ width+32(FP), AX
	MOVQ rows+40(FP), CX
	JMP  next

pair:
	STAMP_ROW((DI), (SI), (BX))
	STAMP_ROW((DI)(DX*1), (SI)(AX*1), (BX)(AX*1))
	LEAQ (DI)(DX*2), DI
	LEAQ (SI)(AX*2), SI
	LEAQ (BX)(AX*2), BX

next:
	SUBQ $2, CX
	JGE  pair
	INCQ CX
	JNE  done
	STAMP_ROW((DI), (SI), (BX))

done:
	RET

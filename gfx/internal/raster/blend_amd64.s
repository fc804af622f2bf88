//go:build !purego

#include "textflag.h"

// LOOK_UP_FOUR takes four 16-bit places in the table from a register, and puts their entries in X0 from a byte onward.
#define LOOK_UP_FOUR(places, byte) \
	MOVWLZX places, AX;                    \
	MOVL    places, BX;                    \
	SHRL    $16, BX;                       \
	SHRQ    $32, places;                   \
	VPINSRB $(byte+0), (R8)(AX*1), X0, X0; \
	VPINSRB $(byte+1), (R8)(BX*1), X0, X0; \
	MOVWLZX places, AX;                    \
	SHRL    $16, places;                   \
	VPINSRB $(byte+2), (R8)(AX*1), X0, X0; \
	VPINSRB $(byte+3), (R8)(places*1), X0, X0

// func blendEightsAVX2(corner unsafe.Pointer, moves []move[[8]byte], table *Table)
// Interleaving the screen's bytes with the sprite's gives eight places in the table at once.
// The entries are loaded straight into a register, so there is one store for all eight.
TEXT ·blendEightsAVX2(SB), NOSPLIT, $0-40
	MOVQ corner+0(FP), DI
	MOVQ moves_base+8(FP), SI
	MOVQ moves_len+16(FP), CX
	MOVQ table+32(FP), R8
	JMP  next

blend:
	MOVL       (SI), DX  // the move's offset
	VMOVQ      4(SI), X1 // and its pixels
	VMOVQ      (DI)(DX*1), X0
	VPUNPCKLBW X1, X0, X0
	VMOVQ      X0, R9
	VPEXTRQ    $1, X0, R10
	LOOK_UP_FOUR(R9, 0)
	LOOK_UP_FOUR(R10, 4)
	VMOVQ      X0, (DI)(DX*1)
	ADDQ       $12, SI

next:
	DECQ CX
	JGE  blend
	RET

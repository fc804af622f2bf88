//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "lookahead_amd64.h"

// SI walks through the plan's lists, and DI is the corner of the sprite's ink on screen.

// MOVE copies the move at a distance from SI, with the instruction and the register for its size.
#define MOVE(distance, copy, pixels) \
	MOVL (distance)(SI), AX;       \
	copy (distance+4)(SI), pixels; \
	copy pixels, (DI)(AX*1)

// COPY_LIST is the twin of copyMoves, for a list whose moves take some bytes each.
#define COPY_LIST(list, bytes, copy, pixels, turn, next) \
	MOVL list(R8), CX;            \
	JMP  next;                    \
turn:                                 \
	FETCH_BODY;                   \
	FETCH_ROW;                    \
	MOVE(0*bytes, copy, pixels);  \
	MOVE(1*bytes, copy, pixels);  \
	MOVE(2*bytes, copy, pixels);  \
	MOVE(3*bytes, copy, pixels);  \
	ADDQ $(4*bytes), SI;          \
next:                                 \
	SUBL $const_movesPerTurn, CX; \
	JGE  turn

// SHADE darkens the pixel whose offset is at a distance from SI.
#define SHADE(distance) \
	MOVL    distance(SI), AX; \
	MOVBLZX (DI)(AX*1), BX;   \
	MOVBLZX (R9)(BX*1), BX;   \
	MOVB    BX, (DI)(AX*1)

// func drawPlanAhead(corner unsafe.Pointer, p *plan, shadow *Lookup, next *lookahead)
// It is drawPlan with prefetches among the moves. Wider or masked stores are no faster: a tank's time goes to memory.
TEXT ·drawPlanAhead(SB), NOSPLIT, $0-32
	MOVQ corner+0(FP), DI
	MOVQ p+8(FP), R8
	MOVQ shadow+16(FP), R9
	MOVQ next+24(FP), AX
	MOVL plan_pitch(R8), DX
	LEAQ plan__size(R8), SI
	START_FETCHING(AX)

	COPY_LIST(plan_by16, 20, MOVUPS, X0, turn16, next16)
	COPY_LIST(plan_by8, 12, MOVQ, BX, turn8, next8)
	COPY_LIST(plan_by4, 8, MOVL, BX, turn4, next4)
	COPY_LIST(plan_by1, 8, MOVB, BX, turn1, next1)

	MOVL plan_shaded(R8), CX
	JMP  nextEight

shadeEight:
	FETCH_BODY
	FETCH_ROW
	SHADE(0); SHADE(4); SHADE(8); SHADE(12); SHADE(16); SHADE(20); SHADE(24); SHADE(28)
	ADDQ $32, SI

nextEight:
	SUBL $8, CX
	JGE  shadeEight
	ADDL $8, CX
	JEQ  done

shadeOne:
	SHADE(0)
	ADDQ $4, SI
	DECL CX
	JNE  shadeOne

done:
	RET

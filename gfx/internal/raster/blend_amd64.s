//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "lookahead_amd64.h"
#include "vector_amd64.h"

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

// LOOK_UP_TWO takes two places from the list at SI, and puts their entries in X0 from a byte onward.
#define LOOK_UP_TWO(byte) \
	MOVL    (2*byte)(SI), AX;              \
	MOVWLZX AX, BX;                        \
	SHRL    $16, AX;                       \
	VPINSRB $(byte+0), (R8)(BX*1), X0, X0; \
	VPINSRB $(byte+1), (R8)(AX*1), X0, X0

// LOOK_UP_SIXTEEN writes their entries at R10, steps on, and compares SI with the last place in CX.
#define LOOK_UP_SIXTEEN \
	VPXOR   X0, X0, X0;                                               \
	LOOK_UP_TWO(0); LOOK_UP_TWO(2); LOOK_UP_TWO(4); LOOK_UP_TWO(6);    \
	LOOK_UP_TWO(8); LOOK_UP_TWO(10); LOOK_UP_TWO(12); LOOK_UP_TWO(14); \
	VMOVDQU X0, (R10);                                                \
	ADDQ    $32, SI;                                                  \
	ADDQ    $16, R10;                                                 \
	CMPQ    SI, CX

// These spread the 32 bits of a strip's mask over 32 bytes: which byte of the mask each takes, and which bit of that.
DATA maskByte<>+0(SB)/8, $0x0000000000000000
DATA maskByte<>+8(SB)/8, $0x0101010101010101
DATA maskByte<>+16(SB)/8, $0x0202020202020202
DATA maskByte<>+24(SB)/8, $0x0303030303030303
GLOBL maskByte<>(SB), RODATA|NOPTR, $32
DATA maskBit<>+0(SB)/8, $0x8040201008040201
GLOBL maskBit<>(SB), RODATA|NOPTR, $8

// func blendStripsAhead(pix *byte, origin, pitch int, strips []strip, pixels *byte, table *Table, next *lookahead, masked bool)
// It blends 1 to stripsPerBlend strips in three passes over a list on the stack, so that the pass which does
// nearly all the work knows nothing of rows, runs and holes.
TEXT ·blendStripsAhead(SB), 0, $4224-73
	MOVQ pix+0(FP), DI
	ADDQ origin+8(FP), DI
	MOVQ pitch+16(FP), DX
	MOVQ strips_base+24(FP), SI
	MOVQ strips_len+32(FP), CX
	MOVQ pixels+48(FP), R8
	MOVQ next+64(FP), AX
	START_FETCHING(AX)
	FETCH_BODY
	MOVL strip_first(SI), R9 // the list starts with this pixel
	NEGQ R9
	LEAQ (SP)(R9*2), R10

	// Interleave the screen's bytes with the sprite's, which gives each pixel's place in the table.
weave:
	PLACE_STRIP
	MOVL       strip_first(SI), BX
	VPERMQ     $0xd8, (DI)(AX*1), Y0
	VPERMQ     $0xd8, (R8)(BX*1), Y1
	VPUNPCKLBW Y1, Y0, Y2
	VPUNPCKHBW Y1, Y0, Y3
	VMOVDQU    Y2, (R10)(BX*2)
	VMOVDQU    Y3, 32(R10)(BX*2)
	ADDQ       $strip__size, SI
	DECQ       CX
	JG         weave

	// Replace the places by their entries, which take half the room.
	BSRL (strip_mask-strip__size)(SI), AX
	ADDQ AX, BX
	LEAQ (R10)(BX*2), CX // the last place; what the last turn reads beyond it is some place too
	MOVQ SP, SI
	MOVQ SP, R10
	MOVQ table+56(FP), R8

lookUp:
	FETCH_BODY
	FETCH_ROW
	LOOK_UP_SIXTEEN
	JHI  lookedUp
	LOOK_UP_SIXTEEN
	JLS  lookUp

lookedUp:
	MOVQ next+64(FP), AX // a large sprite's next call goes on fetching from here
	MOVQ R11, lookahead_body(AX)
	MOVQ R12, lookahead_row(AX)

	// Draw the entries as if they were the sprite's pixels.
	MOVQ strips_base+24(FP), SI
	MOVQ strips_len+32(FP), CX
	ADDQ SP, R9
	CMPB masked+72(FP), $0
	JNE  storeMasked
	VMOVDQU      maskByte<>(SB), Y2
	VPBROADCASTQ maskBit<>(SB), Y3

storeBlended:
	PLACE_STRIP
	MOVL         strip_first(SI), BX
	VPBROADCASTD strip_mask(SI), Y1
	VPSHUFB      Y2, Y1, Y1
	VPAND        Y3, Y1, Y1
	VPCMPEQB     Y3, Y1, Y1
	VMOVDQU      (DI)(AX*1), Y0
	VPBLENDVB    Y1, (R9)(BX*1), Y0, Y0
	VMOVDQU      Y0, (DI)(AX*1)
	ADDQ         $strip__size, SI
	DECQ         CX
	JG           storeBlended
	VZEROUPPER
	RET

storeMasked:
	PLACE_STRIP
	MOVL     strip_first(SI), BX
	KMOVD    strip_mask(SI), K1
	VMOVDQU  (R9)(BX*1), Y0
	VMOVDQU8 Y0, K1, (DI)(AX*1)
	ADDQ     $strip__size, SI
	DECQ     CX
	JG       storeMasked
	VZEROUPPER
	RET

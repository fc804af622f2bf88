//go:build !purego

#include "textflag.h"
#include "vector_amd64.h"

// Interleaving works within 16-byte lanes. Transposing the groups of four pixels beforehand makes it come out in order.
DATA transpose<>+0(SB)/8, $0x0000000400000000
DATA transpose<>+8(SB)/8, $0x0000000c00000008
DATA transpose<>+16(SB)/8, $0x0000000500000001
DATA transpose<>+24(SB)/8, $0x0000000d00000009
DATA transpose<>+32(SB)/8, $0x0000000600000002
DATA transpose<>+40(SB)/8, $0x0000000e0000000a
DATA transpose<>+48(SB)/8, $0x0000000700000003
DATA transpose<>+56(SB)/8, $0x0000000f0000000b
GLOBL transpose<>(SB), RODATA|NOPTR, $64

// func expandVBMI(dst *byte, row []byte, channels *[3]Lookup)
// The palette stays in twelve registers. Each turn looks up the three channels of 64 pixels and interleaves them.
TEXT ·expandVBMI(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ row_base+8(FP), SI
	MOVQ row_len+16(FP), CX
	MOVQ channels+32(FP), AX
	LOAD_LOOKUP(0, AX, Z16, Z17, Z18, Z19)
	LOAD_LOOKUP(256, AX, Z20, Z21, Z22, Z23)
	LOAD_LOOKUP(512, AX, Z24, Z25, Z26, Z27)
	VMOVDQU32  transpose<>(SB), Z28
	VPTERNLOGD $0xff, Z29, Z29, Z29 // alpha

pixels:
	VPERMD    (SI), Z28, Z0
	VPMOVB2M  Z0, K2
	VMOVDQA64 Z0, Z1
	VMOVDQA64 Z0, Z2
	LOOK_UP(Z16, Z17, Z18, Z19, K2, Z0, Z3)
	LOOK_UP(Z20, Z21, Z22, Z23, K2, Z1, Z3)
	LOOK_UP(Z24, Z25, Z26, Z27, K2, Z2, Z3)

	VPUNPCKLBW Z1, Z0, Z3
	VPUNPCKHBW Z1, Z0, Z4
	VPUNPCKLBW Z29, Z2, Z5
	VPUNPCKHBW Z29, Z2, Z6
	VPUNPCKLWD Z5, Z3, Z0
	VPUNPCKHWD Z5, Z3, Z1
	VPUNPCKLWD Z6, Z4, Z2
	VPUNPCKHWD Z6, Z4, Z3
	VMOVDQU32  Z0, (DI)
	VMOVDQU32  Z1, 64(DI)
	VMOVDQU32  Z2, 128(DI)
	VMOVDQU32  Z3, 192(DI)

	ADDQ $64, SI
	ADDQ $256, DI
	SUBQ $64, CX
	JG   pixels
	VZEROUPPER
	RET

// TWO_PIXELS takes two indices from AX, and makes a register in which their colours alternate.
#define TWO_PIXELS(colors) \
	MOVBLZX      AL, BX;             \
	MOVBLZX      AH, DX;             \
	SHRQ         $16, AX;            \
	VPBROADCASTD (R8)(BX*8), colors; \
	VPBROADCASTD (R8)(DX*8), Y4;     \
	VPBLENDD     $0xaa, Y4, colors, colors

#define EIGHT_PIXELS(x) \
	MOVQ     x(SI), AX;         \
	TWO_PIXELS(Y0);             \
	TWO_PIXELS(Y1);             \
	TWO_PIXELS(Y2);             \
	TWO_PIXELS(Y3);             \
	VPBLENDD $0xcc, Y1, Y0, Y0; \
	VPBLENDD $0xcc, Y3, Y2, Y2; \
	VPBLENDD $0xf0, Y2, Y0, Y0; \
	VMOVDQU  Y0, (4*x)(DI)

// func expandBroadcasts(dst *byte, row []byte, doubled *[256]pixelPair)
// It takes the short runs that the other loops leave. A broadcast from memory costs no more than a load, and its table is small.
TEXT ·expandBroadcasts(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ row_base+8(FP), SI
	MOVQ row_len+16(FP), CX
	MOVQ doubled+32(FP), R8

pixels:
	EIGHT_PIXELS(0)
	EIGHT_PIXELS(8)
	ADDQ $16, SI
	ADDQ $64, DI
	SUBQ $16, CX
	JG   pixels
	VZEROUPPER
	RET

// FOUR_PIXELS takes two pairs of indices from AX, and stores their colours.
#define FOUR_PIXELS(x) \
	MOVWLZX AX, BX;          \
	MOVL    AX, DX;          \
	SHRL    $16, DX;         \
	MOVQ    (R8)(BX*8), X0;  \
	MOVHPS  (R8)(DX*8), X0;  \
	MOVUPS  X0, (4*x)(DI)

#define FOUR_PAIRS(x) \
	MOVQ x(SI), AX;  \
	FOUR_PIXELS(x);  \
	SHRQ $32, AX;    \
	FOUR_PIXELS((x+4))

// func expandPairsAhead(dst *byte, row []byte, pairs *[65536]uint64)
// It is expandPairs with half the stores, and it asks for the lines that it is about to write.
TEXT ·expandPairsAhead(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ row_base+8(FP), SI
	MOVQ row_len+16(FP), CX
	MOVQ pairs+32(FP), R8

pixels:
	PREFETCHT0 512(DI)
	FOUR_PAIRS(0)
	FOUR_PAIRS(8)
	ADDQ       $16, SI
	ADDQ       $64, DI
	SUBQ       $16, CX
	JG         pixels
	RET

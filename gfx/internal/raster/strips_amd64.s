//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "vector_amd64.h"

// Every loop here walks strips: SI is the strip in hand, CX how many are left, DI the sprite's corner on screen, DX the pitch.

// PLACE_STRIP leaves the strip's distance from the corner in AX.
#define PLACE_STRIP \
	MOVWQZX strip_y(SI), AX; \
	MOVWQZX strip_x(SI), BX; \
	IMULQ   DX, AX;          \
	ADDQ    BX, AX

// func copyStripsAVX512(pix *byte, origin, pitch int, strips []strip, pixels *byte)
// One masked store draws a strip, whatever holes it has.
TEXT ·copyStripsAVX512(SB), NOSPLIT, $0-56
	MOVQ pix+0(FP), DI
	ADDQ origin+8(FP), DI
	MOVQ pitch+16(FP), DX
	MOVQ strips_base+24(FP), SI
	MOVQ strips_len+32(FP), CX
	MOVQ pixels+48(FP), R8
	JMP  next

draw:
	PLACE_STRIP
	MOVL      strip_first(SI), BX
	KMOVD     strip_solid(SI), K1
	VMOVDQU8  (R8)(BX*1), Y16
	VMOVDQU8  Y16, K1, (DI)(AX*1)
	ADDQ      $strip__size, SI

next:
	DECQ CX
	JGE  draw
	RET

// func shadeStripsAVX512(pix *byte, origin, pitch int, strips []strip, shadow *Lookup)
// The whole shadow table stays in four registers.
TEXT ·shadeStripsAVX512(SB), NOSPLIT, $0-56
	MOVQ pix+0(FP), DI
	ADDQ origin+8(FP), DI
	MOVQ pitch+16(FP), DX
	MOVQ strips_base+24(FP), SI
	MOVQ strips_len+32(FP), CX
	MOVQ shadow+48(FP), R9
	LOAD_LOOKUP(0, R9, Z20, Z21, Z22, Z23)
	JMP  next

draw:
	PLACE_STRIP
	KMOVD    strip_solid(SI), K1
	VMOVDQU8 (DI)(AX*1), Y16
	VPMOVB2M Y16, K2
	KNOTD    K2, K3
	LOOK_UP(Z20, Z21, Z22, Z23, K3, K2, Z16)
	VMOVDQU8 Y16, K1, (DI)(AX*1)
	ADDQ     $strip__size, SI

next:
	DECQ CX
	JGE  draw
	RET

// func stackStripsAVX512(pix *byte, origin, pitch int, strips []strip, pixels *byte, shadow *Lookup)
// A composed tank's row is one load and one store: darken its shaded pixels, lay its solid ones over them.
TEXT ·stackStripsAVX512(SB), NOSPLIT, $0-64
	MOVQ pix+0(FP), DI
	ADDQ origin+8(FP), DI
	MOVQ pitch+16(FP), DX
	MOVQ strips_base+24(FP), SI
	MOVQ strips_len+32(FP), CX
	MOVQ pixels+48(FP), R8
	MOVQ shadow+56(FP), R9
	LOAD_LOOKUP(0, R9, Z20, Z21, Z22, Z23)
	JMP  next

draw:
	PLACE_STRIP
	MOVL     strip_first(SI), BX
	KMOVD    strip_solid(SI), K1
	KMOVD    strip_shaded(SI), K4
	VMOVDQU8 (DI)(AX*1), Y16
	VPMOVB2M Y16, K2
	KANDND   K4, K2, K3
	KANDD    K4, K2, K2
	LOOK_UP(Z20, Z21, Z22, Z23, K3, K2, Z16)
	VMOVDQU8 (R8)(BX*1), K1, Y16
	VMOVDQU8 Y16, (DI)(AX*1)
	ADDQ     $strip__size, SI

next:
	DECQ CX
	JGE  draw
	RET

// Byte i of a strip finds its bit in byte i/8 of the mask.
DATA maskByte<>+0(SB)/8, $0x0000000000000000
DATA maskByte<>+8(SB)/8, $0x0101010101010101
DATA maskByte<>+16(SB)/8, $0x0202020202020202
DATA maskByte<>+24(SB)/8, $0x0303030303030303
GLOBL maskByte<>(SB), RODATA|NOPTR, $32

DATA maskBit<>+0(SB)/8, $0x8040201008040201
GLOBL maskBit<>(SB), RODATA|NOPTR, $8

// func copyStripsAVX2(pix *byte, origin, pitch int, strips []strip, pixels *byte)
// AVX2 cannot mask a store by bytes, so it spreads the mask's bits into bytes and blends with what is on screen.
TEXT ·copyStripsAVX2(SB), NOSPLIT, $0-56
	MOVQ         pix+0(FP), DI
	ADDQ         origin+8(FP), DI
	MOVQ         pitch+16(FP), DX
	MOVQ         strips_base+24(FP), SI
	MOVQ         strips_len+32(FP), CX
	MOVQ         pixels+48(FP), R8
	VMOVDQU      maskByte<>(SB), Y2
	VPBROADCASTQ maskBit<>(SB), Y3
	JMP          next

draw:
	PLACE_STRIP
	MOVL         strip_first(SI), BX
	VPBROADCASTD strip_solid(SI), Y1
	VPSHUFB      Y2, Y1, Y1
	VPAND        Y3, Y1, Y1
	VPCMPEQB     Y3, Y1, Y1
	VMOVDQU      (DI)(AX*1), Y0
	VPBLENDVB    Y1, (R8)(BX*1), Y0, Y0
	VMOVDQU      Y0, (DI)(AX*1)
	ADDQ         $strip__size, SI

next:
	DECQ CX
	JGE  draw
	VZEROUPPER
	RET

// func prefetch(start unsafe.Pointer, length int)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ start+0(FP), SI
	MOVQ length+8(FP), CX

line:
	PREFETCHT0 (SI)
	PREFETCHT0 64(SI)
	ADDQ       $128, SI
	SUBQ       $128, CX
	JG         line
	RET

//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "vector_amd64.h"

// func copyStripsVBMI(pix *byte, origin, pitch int, strips []strip, pixels *byte)
// One masked store draws a strip, whatever holes it has.
TEXT ·copyStripsVBMI(SB), NOSPLIT, $0-56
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
	KMOVD     strip_mask(SI), K1
	VMOVDQU8  (R8)(BX*1), Y16
	VMOVDQU8  Y16, K1, (DI)(AX*1)
	ADDQ      $strip__size, SI

next:
	DECQ CX
	JGE  draw
	RET

// func shadeStripsVBMI(pix *byte, origin, pitch int, strips []strip, shadow *Lookup)
// The whole shadow table stays in four registers.
TEXT ·shadeStripsVBMI(SB), NOSPLIT, $0-56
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
	KMOVD     strip_mask(SI), K1
	VMOVDQU8  (DI)(AX*1), Y16
	VPMOVB2M  Y16, K2
	LOOK_UP(Z20, Z21, Z22, Z23, K2, Z16, Z17)
	VMOVDQU8  Y16, K1, (DI)(AX*1)
	ADDQ     $strip__size, SI

next:
	DECQ CX
	JGE  draw
	RET

//go:build !purego

#include "textflag.h"

// func fetch(start unsafe.Pointer, stride, count int)
// A prefetch never faults, so this may overshoot by one.
TEXT ·fetch(SB), NOSPLIT, $0-24
	MOVQ start+0(FP), SI
	MOVQ stride+8(FP), DX
	MOVQ count+16(FP), CX

lines:
	PREFETCHT0 (SI)
	PREFETCHT0 (SI)(DX*1)
	LEAQ       (SI)(DX*2), SI
	SUBQ       $2, CX
	JG         lines
	RET

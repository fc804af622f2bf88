// In a loop over strips, SI is the strip in hand, CX how many are left, DI the sprite's corner on screen, DX the pitch.

// PLACE_STRIP leaves the strip's distance from the corner in AX.
#define PLACE_STRIP \
	MOVWQSX strip_y(SI), AX; \
	MOVWQSX strip_x(SI), BX; \
	IMULQ   DX, AX;          \
	ADDQ    BX, AX

// LOAD_LOOKUP puts the 256 bytes at an address in four registers.
#define LOAD_LOOKUP(offset, base, a, b, c, d) \
	VMOVDQU8 (offset+0)(base), a;   \
	VMOVDQU8 (offset+64)(base), b;  \
	VMOVDQU8 (offset+128)(base), c; \
	VMOVDQU8 (offset+192)(base), d

// LOOK_UP replaces each of 64 bytes by its entry in such a table. A permute reaches 128 entries, so each half of the
// table gets one, and the mask high, which holds the bytes' top bits, picks between them.
#define LOOK_UP(a, b, c, d, high, bytes, scratch) \
	VMOVDQA64 bytes, scratch; \
	VPERMI2B  b, a, bytes;    \
	VPERMI2B  d, c, scratch;  \
	VMOVDQU8  scratch, high, bytes

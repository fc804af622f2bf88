// LOAD_LOOKUP puts the 256 bytes at an address in four registers.
#define LOAD_LOOKUP(offset, base, a, b, c, d) \
	VMOVDQU8 (offset+0)(base), a;   \
	VMOVDQU8 (offset+64)(base), b;  \
	VMOVDQU8 (offset+128)(base), c; \
	VMOVDQU8 (offset+192)(base), d

// LOOK_UP replaces each of 64 bytes by its entry in such a table. A permute reaches 128 entries, so one serves the
// bytes whose top bit is clear (mask low) and another the rest (mask high).
#define LOOK_UP(a, b, c, d, low, high, bytes) \
	VPERMI2B b, a, low, bytes; \
	VPERMI2B d, c, high, bytes

// A loop that looks ahead keeps the screen's pitch in DX, and leaves R11 to R13 to these.

// START_FETCHING reads a lookahead, and asks for its header.
#define START_FETCHING(next) \
	MOVQ       lookahead_body(next), R11;    \
	MOVQ       lookahead_row(next), R12;     \
	MOVQ       lookahead_last(next), R13;    \
	MOVQ       lookahead_header(next), next; \
	PREFETCHT0 (next);                       \
	PREFETCHT0 64(next)

// FETCH_BODY asks for one more cache line of the next sprite.
#define FETCH_BODY \
	PREFETCHT0 (R11); \
	ADDQ       $64, R11

// FETCH_ROW asks for both ends of one more row of the screen under it.
#define FETCH_ROW \
	PREFETCHT0 (R12);        \
	PREFETCHT0 (R12)(R13*1); \
	ADDQ       DX, R12

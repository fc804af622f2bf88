// A blit holds the library's own sprite or tile, its top-left corner, and for Allegro a colour map or NULL.
typedef struct {
	void *picture, *table;
	int x, y;
} blit_t;

// A frame is drawn in this order. Any of the three may be missing.
typedef struct {
	blit_t *tiles, *sprites;
	int tile_count, sprite_count;
	int expand;
} frame_t;

package unit

const (
	// maxPoses is a few megabytes of tanks. More would outgrow the processor's cache,
	// and a pose that has to come from main memory is slower than its two halves.
	maxPoses = 1024
	// maxPoseBytes stops the cache earlier when a mod's tanks are huge.
	maxPoseBytes = 32 << 20
	// Baking a pose takes as long as it saves in about this many frames, so it waits until as much has been lost.
	// That passes over the poses that a turning tank shows for a moment.
	sightingsToBake = 48
	// A cache that fills up with fewer hits than this for each pose is overrun. It then sits out some misses.
	hitsThatPay, missesToSitOut = 16, 1 << 20
)

// PoseCache keeps tanks whose four layers are baked into one, for all the painters that share it. It holds up to 1,024
// poses or 32 MB, and starts afresh when it is full. Its zero value is ready.
// A cache and its painters are for one goroutine at a time.
type PoseCache struct {
	painters     []*Painter
	poses, bytes int
	hits         int64
	sittingOut   int
}

// Bytes returns about how much memory the baked poses take.
func (c *PoseCache) Bytes() int { return c.bytes }

// missed takes note of a pose that a painter lacks, and bakes it when its time has come.
func (c *PoseCache) missed(p *Painter, pose Pose) {
	if c.sittingOut > 0 {
		c.sittingOut--
		return
	}
	seen := &p.sightings[pose.Hull][pose.Turret]
	if *seen++; *seen != sightingsToBake {
		return
	}
	baked := p.sprites.bake(pose, p.shadow) // its halves could be baked, so it fails only if their shadows differ
	if baked == nil {
		return
	}
	p.poses[pose.Hull][pose.Turret] = baked
	if c.poses, c.bytes = c.poses+1, c.bytes+baked.Bytes(); c.poses > maxPoses || c.bytes > maxPoseBytes {
		c.startAfresh()
	}
}

func (c *PoseCache) startAfresh() {
	if c.hits < hitsThatPay*int64(c.poses) {
		c.sittingOut = missesToSitOut
	}
	for _, p := range c.painters {
		clear(p.poses[:])
		clear(p.sightings[:])
	}
	c.poses, c.bytes, c.hits = 0, 0, 0
}

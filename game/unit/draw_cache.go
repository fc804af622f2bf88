package unit

const (
	// maxPoses is a few megabytes of tanks. More would outgrow the processor's cache,
	// and a pose that has to come from main memory is slower than its two halves.
	maxPoses = 1024
	// maxPoseBytes stops the cache earlier when a mod's tanks are huge.
	maxPoseBytes = 32 << 20
	// hitsThatPay is about how often a baked pose must be drawn to save the time that baking it took.
	hitsThatPay = 200
	// sightingsToBake passes over the poses of tanks that drive and aim, few of which would ever get that many hits.
	sightingsToBake = 2 * hitsThatPay
	// A cache that fills up before its poses have paid is overrun. It then sits out some misses.
	missesToSitOut = 1 << 24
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
	known := &p.poses[pose.Hull][pose.Turret]
	if known.sightings++; known.sightings != sightingsToBake {
		return
	}
	baked := p.sprites.bake(pose, p.shadow) // its halves could be baked, so it fails only if their shadows differ
	if baked == nil {
		return
	}
	known.baked = baked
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
	}
	c.poses, c.bytes, c.hits = 0, 0, 0
}

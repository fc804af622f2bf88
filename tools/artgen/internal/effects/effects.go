// Package effects draws what flies, burns and drifts over the battlefield.
package effects

import "github.com/panzer8/panzer8/tools/artgen/internal/bundle"

const particles = "pics/particles/"

// Add stores every effect sprite.
func Add(b *bundle.Bundle) {
	addExplosions(b)
	addPuffs(b)
	addClouds(b)
	addLights(b)
	addCraters(b)
	addChunks(b)
	addProjectiles(b)
	addPowerUps(b)
}

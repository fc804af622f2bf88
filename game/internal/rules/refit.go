package rules

// RefitHitPoints returns a unit's health after its type's most has changed. It keeps its share, and one that lives stays alive.
func RefitHitPoints(hitPoints, mostBefore, most int) int {
	if hitPoints <= 0 {
		return hitPoints
	}
	return max(hitPoints*most/mostBefore, 1)
}

package bot

import "math/rand/v2"

// Temperament is a bot's taste in war. It is independent of how well the bot plays.
type Temperament uint8

// The temperaments.
const (
	Rusher Temperament = iota // goes for the enemy early, and fights at even odds
	Turtle                    // builds heavy tanks, guards what it has, and attacks with a safe margin
	Raider                    // builds fast tanks, and takes what nobody guards
	temperaments
)

func (t Temperament) String() string { return [...]string{"rusher", "turtle", "raider"}[t] }

// drawTemperament leaves the bot's own random source alone.
func drawTemperament(seed uint64) Temperament {
	return Temperament(rand.New(rand.NewPCG(seed, 1)).IntN(int(temperaments)))
}

// taste is a temperament in numbers.
type taste struct {
	mix   [roles]int // how many of ten outposts build for each role
	odds  int        // the strength that it wants for a fight, in percent of the enemy's
	watch int        // how near to its outposts, in tiles, it lets enemies come

	// What missions are worth to it. A free outpost is worth 10.
	guarded, unguarded, defence, powerUp int
}

func (t Temperament) taste() taste {
	return [...]taste{
		Rusher: {mix: [roles]int{scout: 6, line: 4}, odds: 105, watch: contestRadius, guarded: 16, unguarded: 12, defence: 7, powerUp: 3},
		Turtle: {mix: [roles]int{scout: 4, line: 5, artillery: 1}, odds: 160, watch: 50, guarded: 10, unguarded: 11, defence: 14, powerUp: 3},
		Raider: {mix: [roles]int{scout: 8, line: 2}, odds: 135, watch: contestRadius, guarded: 8, unguarded: 16, defence: 8, powerUp: 5},
	}[t]
}

// Package synth makes every sound from noise and oscillators.
package synth

import (
	"fmt"
	"math"

	"github.com/panzer8/panzer8/game/wav"
	"github.com/panzer8/panzer8/tools/artgen/internal/bundle"
	"github.com/panzer8/panzer8/tools/artgen/internal/paint"
)

// group is a set of sounds that the game picks from at random.
type group struct {
	name     string
	loudness float64 // the peak, as a share of full scale
	variants []signal
}

func groups() []group {
	return []group{
		{"lt-fire", 0.55, []signal{cannon(1, 0.45), cannon(2, 0.5)}},
		{"mt-fire", 0.7, []signal{cannon(3, 0.8), cannon(4, 0.9)}},
		{"ht-fire", 0.85, []signal{cannon(5, 1.3)}},
		{"mu-fire", 0.6, []signal{rocket(6)}},
		{"hit", 0.6, []signal{impact(7, 610), impact(8, 830), impact(9, 470)}},
		{"expl", 0.95, []signal{explosion(10, 1.6), explosion(11, 1.9), explosion(12, 2.2)}},
		{"battle", 0.35, []signal{machineGun(13), cannon(14, 1.4).lowPass(steady(400))}},
		{"tankidle", 0.14, []signal{idle()}},
		{"unitsound", 0.35, []signal{revving(15, 26), revving(16, 34)}},
		{"lt-selected", 0.3, []signal{radio(0.05, 880, 1175)}},
		{"mt-selected", 0.3, []signal{radio(0.06, 659, 880)}},
		{"ht-selected", 0.3, []signal{radio(0.08, 440, 587)}},
		{"mu-selected", 0.3, []signal{radio(0.045, 784, 784, 1047)}},
		{"yessir", 0.3, []signal{radio(0.04, 1047, 1319, 1568)}},
		{"move", 0.25, []signal{radio(0.05, 784, 587), radio(0.05, 880, 659)}},
		{"target", 0.3, []signal{radio(0.035, 1319, 0, 1319, 0, 1760, 1760)}},
		{"attack", 0.4, []signal{radio(0.12, 622, 466, 622, 466)}},
		{"powerup", 0.5, []signal{chime(523, 659, 784, 1047, 1319)}},
		{"objective", 0.5, []signal{chime(784, 1175, 1568)}},
		{"failure", 0.45, []signal{chime(392, 370, 294, 196)}},
		{"radio", 0.3, []signal{radio(0.05, 988, 0, 988)}},
		{"menu", 0.3, []signal{tone(0.05, glide(1400, 700, 0.05)).shaped(decay(0.01))}},
	}
}

// Add stores every sound.
func Add(b *bundle.Bundle) {
	for _, g := range groups() {
		for i, variant := range g.variants {
			sound := &wav.Sound{Rate: rate, Channels: 1, Bits: 16}
			for _, sample := range variant.normalised(g.loudness) {
				sound.Samples = append(sound.Samples, int16(math.Round(sample*math.MaxInt16)))
			}
			b.AddSound(fmt.Sprintf("sound/%s_%d.wav", g.name, i+1), sound)
		}
	}
}

// cannon is a crack, a thump and a rolling echo. Larger guns sound longer and lower.
func cannon(seed paint.Noise, seconds float64) signal {
	crack := hiss(seed, 0.06).shaped(decay(0.012))
	blast := hiss(seed+100, seconds).lowPass(glide(2600/seconds, 160/seconds, seconds/2)).shaped(decay(seconds / 5))
	thump := tone(seconds, glide(130/math.Sqrt(seconds), 40, seconds/4)).shaped(decay(seconds / 8))
	shot := blast.normalised(1).with(crack, 0, 0.6).with(thump, 0, 0.7).overdriven(2.2)
	return shot.with(shot.lowPass(steady(700)), 0.11+seconds/10, 0.25).ended()
}

func rocket(seed paint.Noise) signal {
	const seconds = 1.2
	roar := hiss(seed, seconds).lowPass(glide(5200, 800, seconds)).highPass(300)
	roar = roar.shaped(func(t float64) float64 {
		return paint.Fade(0, 0.09, t) * decay(0.4)(t) * (1 + 0.3*seed.Smooth(60*t, 0))
	})
	return roar.normalised(1).with(cannon(seed, 0.3).normalised(1), 0, 0.5).ended()
}

// impact is a short blast and the ring of struck armour.
func impact(seed paint.Noise, pitch float64) signal {
	blast := hiss(seed, 0.6).lowPass(glide(3800, 260, 0.3)).shaped(decay(0.1)).normalised(1)
	for _, overtone := range []float64{1, 1.59, 2.76, 4.07} {
		blast = blast.with(tone(0.4, steady(pitch*overtone)).shaped(decay(0.08/math.Sqrt(overtone))), 0, 0.13)
	}
	return blast.with(tone(0.3, glide(140, 50, 0.1)).shaped(decay(0.06)), 0, 0.5).overdriven(1.8).ended()
}

// explosion is a deep blast, followed by ammunition cooking off.
func explosion(seed paint.Noise, seconds float64) signal {
	rumble := func(t float64) float64 { return decay(seconds/4)(t) * (1 + 0.45*seed.Smooth(17*t, 0)) }
	blast := hiss(seed, seconds).lowPass(glide(2400, 170, seconds/3)).shaped(rumble).normalised(1)
	blast = blast.with(tone(1, glide(85, 30, 0.5)).shaped(decay(0.25)), 0, 0.5)
	dice := paint.NewDice(seed)
	for i := range paint.Noise(9) {
		at := dice.Between(0.1, 0.6*seconds)
		blast = blast.with(hiss(seed+i, 0.15).lowPass(steady(dice.Between(900, 3000))).shaped(decay(0.025)), at, 0.9*decay(0.6)(at))
	}
	return blast.overdriven(3).ended()
}

func machineGun(seed paint.Noise) signal {
	var burst signal
	for round := range paint.Noise(8) {
		burst = burst.with(hiss(seed+round, 0.25).lowPass(glide(2200, 400, 0.06)).shaped(decay(0.03)), 0.085*float64(round), 1)
	}
	return burst.ended()
}

// diesel is an engine that fires the given number of times a second.
func diesel(seed paint.Noise, seconds float64, firings curve) signal {
	strokes := oscillate(seconds, firings, func(phase float64) float64 { return (1 - phase) * (1 - phase) * (1 - phase) })
	rattle := hiss(seed, seconds)
	for i := range rattle {
		rattle[i] = strokes[i] * (1 + 1.6*rattle[i])
	}
	return rattle.lowPass(steady(520)).highPass(45)
}

// idle loops without a click: its end is faded into what leads up to its start.
func idle() signal {
	const loop, overlap = 2 * rate, rate / 4
	engine := diesel(17, 2.5, steady(24))[overlap:]
	for i := range overlap {
		engine[i] = paint.Lerp(engine[loop+i], engine[i], float64(i)/overlap)
	}
	return engine[:loop]
}

func revving(seed paint.Noise, firings float64) signal {
	const seconds = 0.9
	swell := func(t float64) float64 { return math.Sin(math.Pi * t / seconds) }
	return diesel(seed, seconds, func(t float64) float64 { return firings * (1 + 1.1*swell(t*0.75)) }).shaped(swell)
}

// radio is a crew's call sign: beeps of the given pitches between two bursts of static. Pitch 0 is a pause.
func radio(beat float64, pitches ...float64) signal {
	static := hiss(18, 0.06).lowPass(steady(3200)).highPass(900).shaped(decay(0.02))
	call := static
	for i, pitch := range pitches {
		call = call.with(tone(beat, steady(pitch)).overdriven(2).ended(), 0.03+beat*float64(i), 0.4)
	}
	return call.with(static, 0.04+beat*float64(len(pitches)), 0.7).ended()
}

func chime(pitches ...float64) signal {
	var bells signal
	for i, pitch := range pitches {
		bell := tone(0.6, steady(pitch)).with(tone(0.6, steady(2.01*pitch)), 0, 0.3).shaped(decay(0.13))
		bells = bells.with(bell.ended(), 0.07*float64(i), 1)
	}
	return bells
}

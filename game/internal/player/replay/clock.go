package replay

import (
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/panzer8/panzer8/game/unit"
)

// Clock writes a time in a replay as 2:10 or 1:02:10.
func Clock(at unit.Tick) string {
	seconds := int(at / unit.Second)
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// LocalDate writes when a replay was recorded, in the user's time zone.
func LocalDate(date time.Time) string { return date.Local().Format("2006-01-02 15:04") }

var clockForm = regexp.MustCompile(`^(\d{1,6})(?::([0-5]?\d))?(?::([0-5]?\d))?(\.\d+)?$`)

// ParseClock reads seconds, minutes:seconds or hours:minutes:seconds. The seconds may have a fraction.
func ParseClock(text string) (unit.Tick, error) {
	parts := clockForm.FindStringSubmatch(text)
	if parts == nil {
		return 0, fmt.Errorf("%q is no time such as 130, 2:10 or 1:02:10.5", text)
	}
	var seconds float64
	for _, part := range parts[1:4] {
		if number, err := strconv.ParseFloat(part, 64); err == nil {
			seconds = seconds*60 + number
		}
	}
	fraction, _ := strconv.ParseFloat(parts[4], 64) // zero if there is none
	return unit.Tick(min((seconds+fraction)*float64(unit.Second)+0.5, float64(longest))), nil
}

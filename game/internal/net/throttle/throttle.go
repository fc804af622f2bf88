// Package throttle limits how often each network address may do something, in bounded memory.
package throttle

import (
	"maps"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

const mostAddresses = 4096

// ByAddress holds a token bucket for each address. It is not safe for concurrent use.
type ByAddress struct {
	every   time.Duration
	burst   int
	buckets map[netip.Addr]*rate.Limiter
	swept   time.Time
}

// New returns a limit of burst events at once, and then one for each interval.
func New(every time.Duration, burst int) *ByAddress {
	return &ByAddress{every: every, burst: burst, buckets: map[netip.Addr]*rate.Limiter{}}
}

// Allow counts an event, and reports whether it is within the limit. While thousands of addresses are active, a new one is
// refused: forgetting an old one instead would lift its limit.
func (t *ByAddress) Allow(address netip.Addr, now time.Time) bool {
	key := Subscriber(address)
	if t.buckets[key] == nil {
		t.sweep(now)
		if len(t.buckets) >= mostAddresses {
			return false
		}
		t.buckets[key] = rate.NewLimiter(rate.Every(t.every), t.burst)
	}
	return t.buckets[key].AllowN(now, 1)
}

// Exhausted reports whether Allow would refuse, without counting an event.
func (t *ByAddress) Exhausted(address netip.Addr, now time.Time) bool {
	t.sweep(now)
	if bucket := t.buckets[Subscriber(address)]; bucket != nil {
		return bucket.TokensAt(now) < 1
	}
	return len(t.buckets) >= mostAddresses
}

// sweep forgets the buckets that have filled up again.
func (t *ByAddress) sweep(now time.Time) {
	if now.Sub(t.swept) < t.every {
		return
	}
	t.swept = now
	maps.DeleteFunc(t.buckets, func(_ netip.Addr, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(t.burst) })
}

// Subscriber returns one address for all that a single subscriber holds: an IPv4 address, or an IPv6 /64.
func Subscriber(address netip.Addr) netip.Addr {
	if address = address.Unmap(); !address.Is6() || address.IsLoopback() {
		return address
	}
	return netip.PrefixFrom(address, 64).Masked().Addr()
}

package throttle

import (
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestEachSubscriberHasItsOwnLimit(t *testing.T) {
	limit, now := New(time.Second, 1), time.Unix(0, 0)
	allow := func(address string) bool { return limit.Allow(netip.MustParseAddr(address), now) }
	assert.True(t, allow("192.0.2.1"))
	assert.False(t, allow("::ffff:192.0.2.1"))
	assert.True(t, allow("2001:db8::1"))
	assert.False(t, allow("2001:db8::2"))
	now = now.Add(time.Second)
	assert.True(t, allow("192.0.2.1"))
}

func TestMemoryIsBoundedAndFreed(t *testing.T) {
	limit, now := New(time.Second, 1), time.Unix(0, 0)
	address := netip.MustParseAddr("198.18.0.0")
	for range 2 * mostAddresses {
		address = address.Next()
		limit.Allow(address, now)
	}
	assert.Len(t, limit.buckets, mostAddresses)
	assert.True(t, limit.Allow(address, now.Add(time.Second)))
	assert.Len(t, limit.buckets, 1)
}

package episode

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// cache is an LRU bounded by the bytes that its values are said to take. Values
// are shared between goroutines, and so are never changed.
type cache[V any] struct {
	mu           sync.Mutex
	lru          *simplelru.LRU[string, sized[V]]
	bytes, limit int
}

type sized[V any] struct {
	value V
	bytes int
}

func newCache[V any](limit int) *cache[V] {
	c := &cache[V]{limit: limit}
	// The only error is a size below one.
	c.lru, _ = simplelru.NewLRU(math.MaxInt, func(_ string, v sized[V]) { c.bytes -= v.bytes })
	return c
}

func (c *cache[V]) get(key string) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	v, ok := c.lru.Get(key)
	return v.value, ok
}

func (c *cache[V]) put(key string, value V, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lru.Remove(key)
	if bytes > c.limit {
		return
	}
	c.lru.Add(key, sized[V]{value, bytes})
	for c.bytes += bytes; c.bytes > c.limit; {
		c.lru.RemoveOldest()
	}
}

func (c *cache[V]) drop(key string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lru.Remove(key)
}

package episode

import (
	"runtime"
	"testing"
	"weak"

	"github.com/waymark/waymark/internal/replay"
)

func TestACachedSessionKeepsNothingOfItsDecisionAlive(t *testing.T) {
	type workings struct {
		step int
		_    [1 << 20]byte
	}
	s, held := &Service{sessions: newCache[session](sessionCacheBytes)}, &workings{step: 3}
	gone := weak.Make(held)
	e := session{state: state{Replay: replay.State{Tracks: map[string]replay.Progress{"run": {At: &held.step}}}}}
	if _, err := e.seal(); err != nil {
		t.Fatal(err)
	}
	s.remember(e)
	runtime.GC()
	cached, _ := s.sessions.get("")
	if at := cached.state.Replay.Tracks["run"].At; gone.Value() != nil || at == nil || *at != 3 {
		t.Errorf("the workings are alive: %v; the cached position is %v", gone.Value() != nil, at)
	}
}

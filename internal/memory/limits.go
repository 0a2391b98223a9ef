package memory

// The stated limits. Input past one is refused before anything is written.
const (
	MaxTextBytes        = 16 << 10 // a goal, or typed text
	MaxScreenBytes      = 4 << 20
	MaxScreenNodes      = 20_000
	MaxScreenDepth      = 500
	MaxScreenshotBytes  = 16 << 20
	MaxScreenshotPixels = 40_000_000
	MaxSteps            = 500 // of a run or an episode
	MaxRequestBytes     = 128 << 20
	MaxRequirements     = 100
)

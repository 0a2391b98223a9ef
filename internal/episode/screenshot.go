package episode

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // screenshots come as PNG or JPEG

	"golang.org/x/image/draw"

	"github.com/waymark/waymark/internal/memory"
)

const (
	// shotSide is the longer side of a stored screenshot: half a common phone's,
	// at which body text can still be read.
	shotSide    = 1200
	shotQuality = 80
	// shotBytes is the size up to which a small enough JPEG is kept as it came,
	// so that exporting and importing loses nothing.
	shotBytes = 2 << 20
)

// decoding bounds the screenshots held decoded at once: each takes 10 MB or more.
var decoding = make(chan struct{}, 2)

// downscale checks a screenshot's limits, then makes it a JPEG of at most shotSide.
func downscale(data []byte) ([]byte, error) {
	if len(data) > memory.MaxScreenshotBytes {
		return nil, fmt.Errorf("is %d bytes, over the limit of %d", len(data), memory.MaxScreenshotBytes)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("is not a PNG or JPEG: %w", err)
	}
	side := max(size.Width, size.Height)
	if size.Width <= 0 || size.Height <= 0 {
		return nil, errors.New("has no pixels")
	}
	if size.Width > memory.MaxScreenshotPixels/size.Height {
		return nil, fmt.Errorf("is %d by %d, over the limit of %d pixels", size.Width, size.Height, memory.MaxScreenshotPixels)
	}

	decoding <- struct{}{}
	defer func() { <-decoding }()
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	if side > shotSide {
		small := image.NewRGBA(image.Rect(0, 0, max(1, size.Width*shotSide/side), max(1, size.Height*shotSide/side)))
		draw.ApproxBiLinear.Scale(small, small.Bounds(), picture, picture.Bounds(), draw.Src, nil)
		picture = small
	} else if format == "jpeg" && len(data) <= shotBytes {
		return data, nil
	}
	var out bytes.Buffer
	if err := jpeg.Encode(&out, picture, &jpeg.Options{Quality: shotQuality}); err != nil {
		return nil, fmt.Errorf("cannot be encoded: %w", err)
	}
	return out.Bytes(), nil
}

package service

import (
	"context"
	"errors"
	"net/http"

	"github.com/waymark/waymark/config"
)

func starting() http.Handler { return http.NotFoundHandler() }

func (s *Service) open(context.Context, config.Config, Options) (http.Handler, error) {
	return nil, errors.New("the graph is not wired in yet")
}

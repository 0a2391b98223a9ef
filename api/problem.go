package api

import (
	"errors"
	"net/http"
)

// Problem is an RFC 9457 problem document: the body of every error reply, and
// the error that Client returns for one.
type Problem struct {
	Title         string       `json:"title"`
	Status        int          `json:"status"`
	Detail        string       `json:"detail" doc:"What is wrong, with the field at fault."`
	Errors        []FieldError `json:"errors,omitempty"`
	AlreadyServed *ServedStep  `json:"already_served,omitempty" doc:"With 409, when another episode holds the job's key."`
}

// FieldError names one field at fault.
type FieldError struct {
	Location string `json:"location" doc:"Such as body.steps[2].action.direction or query.limit."`
	Message  string `json:"message"`
}

func (p *Problem) Error() string {
	if p.Detail == "" {
		return p.Title
	}
	return p.Detail
}

// StatusOf gives the HTTP status of the Problem in err, or 0 if there is none.
func StatusOf(err error) int {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p.Status
	}
	return 0
}

// ErrUnreachable is in the error of a call that got no reply.
var ErrUnreachable = errors.New("no reply from the service")

// Unavailable reports whether err means that the service or its database is
// down, rather than that the request was refused. The call may be repeated.
func Unavailable(err error) bool {
	status := StatusOf(err)
	return errors.Is(err, ErrUnreachable) || status == http.StatusBadGateway ||
		status == http.StatusServiceUnavailable || status == http.StatusGatewayTimeout
}

"""The two ways in which work ends early on purpose."""


class UserError(Exception):
    """Something the user can put right. The message says what happened and what to do next."""


class Cancelled(BaseException):
    """Raised by a progress callback. Not an Exception, so that no handler of bad input swallows it."""

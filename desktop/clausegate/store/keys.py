"""Secrets, which live in the OS keyring or, for want of one, in memory until the app closes."""

from contextlib import suppress

_SERVICE = "ClauseGate"
_held: dict[str, str] = {}


def secret(account: str) -> str | None:
    if account in _held:
        return _held[account]
    import keyring

    try:
        return keyring.get_password(_SERVICE, account)
    except keyring.errors.KeyringError:
        return None


def save_secret(account: str, value: str) -> bool:
    """False if there is no usable keyring; nothing is stored then, and the caller may offer `hold`."""
    import keyring

    try:
        keyring.set_password(_SERVICE, account, value)
    except keyring.errors.KeyringError:
        return False
    _held.pop(account, None)
    return True


def hold(account: str, value: str) -> None:
    _held[account] = value


def forget(account: str) -> None:
    import keyring

    _held.pop(account, None)
    with suppress(keyring.errors.KeyringError):
        keyring.delete_password(_SERVICE, account)

"""The security settings that no environment variable changes."""

from datetime import timedelta

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]

# By account and address together, so that a stranger cannot lock a researcher out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "screengloss.security.proxy.caller"
AXES_USERNAME_CALLABLE = "screengloss.security.lockout.account_name"
AXES_LOCKOUT_CALLABLE = "screengloss.security.lockout.locked_out"
AXES_SENSITIVE_PARAMETERS = ["csrfmiddlewaretoken", "user_agent"]
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

SECURE_HSTS_SECONDS = 365 * 24 * 3600  # sent over HTTPS only
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
SECURE_REDIRECT_EXEMPT = ["^healthz$"]

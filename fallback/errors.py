from django.utils.translation import gettext_lazy as _

from inference.errors import ModelError


class DeadlineError(ModelError):
    error_type = "MODEL_TIMEOUT"
    message = _("The model did not answer in time.")


class StillSilentError(ModelError):
    error_type = "MODEL_STILL_SILENT"
    message = _("The model has not answered lately, so it was not waited for.")


class TooManyCallsError(ModelError):
    error_type = "MODEL_BUSY"
    message = _("Too many questions are waiting for the model.")

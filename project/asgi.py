import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "project.settings")
django_application = get_asgi_application()

# These import models, which need the set-up above.
from conversations.turns.admission import one_at_a_time  # noqa: E402
from conversations.urls import websocket_urlpatterns  # noqa: E402
from core.api.limits import limit_body  # noqa: E402
from project.lifespan import lifespan  # noqa: E402
from project.observing import observed  # noqa: E402

router = ProtocolTypeRouter(
    {
        "http": one_at_a_time(limit_body(django_application)),
        "websocket": URLRouter(websocket_urlpatterns),
        "lifespan": lifespan,
    }
)
application = observed(router)

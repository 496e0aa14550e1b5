from allauth.account.decorators import secure_admin_login
from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.contrib import admin
from django.templatetags.static import static
from django.urls import include, path
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from project.health import Metrics, healthz, livez
from project.openapi import CachingGenerator

admin.site.site_header = admin.site.site_title = _("RoleCall administration")
# Sends the admin's login through the one form that limits attempts.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

allow_inline_styles = csp_update({"style-src": [SELF, UNSAFE_INLINE]})

urlpatterns = [
    path("", include("conversations.urls")),
    path("", include("talent.urls")),
    path("", include("guides.urls")),
    path("", include("roundtable.urls")),
    path("", include("memory.urls")),
    path("", include("fallback.urls")),
    path("", include("roles.urls")),
    path("", include("inference.urls")),
    path("", include("core.urls")),
    path("admin/", admin.site.urls),
    path("api/schema", SpectacularAPIView.as_view(generator_class=CachingGenerator), name="schema"),
    path("api/docs", allow_inline_styles(SpectacularSwaggerSplitView.as_view()), name="api-docs"),
    path("favicon.ico", RedirectView.as_view(url=static("logo.svg"))),
    path("healthz", healthz),
    path("livez", livez),
    path("metrics", Metrics.as_view()),
]

handler400 = "core.views.bad_request"
handler403 = "core.views.forbidden"
handler404 = "core.views.not_found"
handler500 = "core.views.server_error"

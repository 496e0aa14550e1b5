from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from core.access import user_of
from core.models import Job
from core.text import storable
from talent.access import get_pool, pools_of
from talent.importing.headers import Target


@login_required
@never_cache
def import_page(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    pool = get_pool(user, storable(request.GET.get("pool_id", "")))
    running = user.jobs.filter(state__in=Job.UNFINISHED, arguments__pool_id=pool.pk).first()
    context = {"pool": pool, "pools": pools_of(user), "targets": Target.choices, "job": running}
    return render(request, "talent/import.html", context)

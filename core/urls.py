from allauth.account import views as allauth
from django.urls import path, re_path

from core.accounts import views
from core.jobs.api import JobDetail

urlpatterns = [
    path("account", views.account, name="account"),
    path("account/tokens", views.create_token, name="create-token"),
    re_path(r"^account/tokens/(?P<key>\w+)/revoke$", views.revoke_token, name="revoke-token"),
    path("api/jobs/<slug:id>", JobDetail.as_view()),
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/signup/", allauth.signup, name="account_signup"),
    path("accounts/password/", allauth.password_change, name="account_change_password"),
    path("accounts/password/set/", allauth.password_set, name="account_set_password"),
    path("welcome/<uidb64>/<token>", views.ChoosePassword.as_view(), name="choose-password"),
    path("setup/<token>", views.create_first_admin, name="create-first-admin"),
]

from allauth.account import views as allauth
from django.urls import path

from core.accounts import api, pages, views
from core.accounts.oidc import views as oidc
from core.jobs.api import JobDetail, JobList

# allauth can have many providers, and asks for these addresses by their names.
ONE_PROVIDER = {"provider_id": "oidc"}

urlpatterns = [
    path("account", pages.account, name="account"),
    path("account/tokens", pages.create_token, name="create-token"),
    path("account/tokens/<slug:key>/revoke", pages.revoke_token, name="revoke-token"),
    path("account/preferences", pages.save_preferences, name="preferences"),
    path("account/delete", pages.delete_account, name="delete-account"),
    path("api/account", api.Account.as_view()),
    path("api/account/connection", api.Connection.as_view()),
    path("api/account/delete", api.Deletion.as_view()),
    path("api/account/export", api.Export.as_view(), name="export-account"),
    path("api/account/invitations", api.InvitationList.as_view()),
    path("api/account/invitations/<slug:id>", api.InvitationDetail.as_view()),
    path("api/account/join", api.Joining.as_view()),
    path("api/account/password", api.Password.as_view()),
    path("api/account/tokens", api.TokenList.as_view()),
    path("api/account/tokens/<slug:id>", api.TokenDetail.as_view()),
    path("api/jobs", JobList.as_view()),
    path("api/jobs/<slug:id>", JobDetail.as_view()),
    path("accounts/login/", views.SignIn.as_view(), name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/signup/", allauth.signup, name="account_signup"),
    path("accounts/password/", allauth.password_change, name="account_change_password"),
    path("accounts/password/set/", allauth.password_set, name="account_set_password"),
    path("accounts/oidc/login/", oidc.start, ONE_PROVIDER, name="openid_connect_login"),
    path("accounts/oidc/callback/", oidc.finish, ONE_PROVIDER, name="openid_connect_callback"),
    path("accounts/oidc/disconnect/", oidc.disconnect, name="disconnect"),
    path("join/<slug:key>", views.join, name="join"),
    path("welcome/<uidb64>/<token>", views.ChoosePassword.as_view(), name="choose-password"),
    path("setup/<token>", views.create_first_admin, name="create-first-admin"),
]

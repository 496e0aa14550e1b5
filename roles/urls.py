from django.urls import path

from roles.api import assistants, lessons, roles
from roles.pages import views

urlpatterns = [
    path("roles", views.role_list, name="roles"),
    path("roles/new", views.edit_role, name="new-role"),
    path("roles/<slug:id>", views.edit_role, name="role"),
    path("roles/<slug:id>/versions", views.role_versions, name="role-versions"),
    path("roles/lessons/<int:id>/forget", views.forget_lesson, name="forget-lesson"),
    path("api/assistants", assistants.AssistantList.as_view()),
    path("api/assistants/<slug:id>", assistants.AssistantDetail.as_view()),
    path("api/assistants/<slug:id>/catalogue/<slug:role_id>", assistants.Adoption.as_view()),
    path("api/assistants/<slug:id>/lessons", lessons.LessonList.as_view()),
    path("api/assistants/<slug:id>/lessons/<int:lesson_id>", lessons.LessonDetail.as_view()),
    path("api/assistants/<slug:id>/roles", assistants.RoleList.as_view()),
    path("api/assistants/<slug:id>/roles/import", assistants.RoleImport.as_view()),
    path("api/catalogue", roles.Catalogue.as_view()),
    path("api/roles/draft-examples", roles.ExampleDraft.as_view()),
    path("api/roles/<slug:id>", roles.RoleDetail.as_view()),
    path("api/roles/<slug:id>/export", roles.RoleExport.as_view(), name="export-role"),
    path("api/roles/<slug:id>/preview", roles.RolePreview.as_view()),
    path("api/roles/<slug:id>/versions", roles.VersionList.as_view()),
    path("api/roles/<slug:id>/versions/<int:number>/diff", roles.VersionDiff.as_view()),
    path("api/roles/<slug:id>/versions/<int:number>/restore", roles.VersionRestore.as_view()),
]

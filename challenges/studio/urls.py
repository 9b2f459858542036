from django.urls import path

from challenges.studio import curation_views, history_views, views

urlpatterns = [
    path("", views.index, name="studio"),
    path("new/", views.new, name="studio-new"),
    path("import/", views.import_file, name="studio-import"),
    path("drafts/<int:draft_id>/", views.edit_draft, name="studio-draft"),
    path("drafts/<int:draft_id>/export/", views.export_draft, name="studio-draft-export"),
    path("drafts/<int:draft_id>/delete/", views.delete_draft, name="studio-draft-delete"),
    path("challenges/<slug:slug>/", views.show_challenge, name="studio-challenge"),
    path("challenges/<slug:slug>/export/", views.export_challenge, name="studio-export"),
    path("challenges/<slug:slug>/edit/", views.edit, name="studio-edit"),
    path("challenges/<slug:slug>/copy/", views.copy, name="studio-copy"),
    path("challenges/<slug:slug>/variant/", views.vary, name="studio-variant"),
    path("challenges/<slug:slug>/standing/", views.change_standing, name="studio-standing"),
    path(
        "challenges/<slug:slug>/versions/<int:number>/", history_views.show, name="studio-version"
    ),
    path(
        "challenges/<slug:slug>/versions/<int:number>/restore/",
        history_views.restore,
        name="studio-restore",
    ),
    path("catalogue/", curation_views.show, name="studio-catalogue"),
    path("catalogue-order/", curation_views.restore_order, name="studio-restore-order"),
    path("catalogue/<slug:slug>/", curation_views.arrange, name="studio-arrange"),
    path("catalogue/<slug:slug>/review/", curation_views.review, name="studio-review"),
]

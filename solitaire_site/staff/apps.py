from django.contrib.admin import apps


class StaffAdminConfig(apps.AdminConfig):
    default_site = "solitaire_site.staff.site.StaffSite"

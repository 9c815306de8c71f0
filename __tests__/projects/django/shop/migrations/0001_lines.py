from django.db import migrations, models

FIELDS = [
    ("id", models.AutoField(primary_key=True)),
    ("price", models.IntegerField()),
    ("quantity", models.IntegerField()),
]


class Migration(migrations.Migration):
    operations = (migrations.CreateModel("Line", FIELDS),)

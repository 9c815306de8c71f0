from django.db import models


class Line(models.Model):
    price = models.IntegerField()
    quantity = models.IntegerField()

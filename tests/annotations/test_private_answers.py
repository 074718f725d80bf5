import pytest

from hits.models import Assignment, Batch


@pytest.mark.parametrize(
    "address",
    [
        "assignment/?private_answer__icontains={}",
        "assignment/?private_answer__email__startswith={}",
        "assignment/?ticket__assignment__private_answer__icontains={}",
        "worker/?assignments__private_answer__icontains={}",
    ],
)
def test_a_vetter_cannot_search_private_answers_through_a_lists_address(project, author, client, address):
    batch = Batch.objects.create(project=project, kind="caption", title="Imported")
    Assignment.objects.create(project=project, batch=batch, private_answer={"email": "pat@example.org"})
    client.force_login(author)

    assert client.get(f"/admin/hits/{address.format('pat')}").status_code == 400
    assert (
        client.get("/admin/hits/assignment/", {"batch__id__exact": batch.pk}).context["cl"].result_count == 1
    )

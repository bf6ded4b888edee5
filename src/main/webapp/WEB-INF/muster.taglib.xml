<?xml version="1.0" encoding="UTF-8"?>
<facelet-taglib xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0">
  <namespace>muster</namespace>
  <tag><tag-name>check</tag-name><source>tags/check.xhtml</source></tag>
  <tag><tag-name>complaint</tag-name><source>tags/complaint.xhtml</source></tag>
  <tag><tag-name>downloads</tag-name><source>tags/downloads.xhtml</source></tag>
  <tag><tag-name>field</tag-name><source>tags/field.xhtml</source></tag>
  <tag><tag-name>fill</tag-name><source>tags/fill.xhtml</source></tag>
  <tag><tag-name>form</tag-name><source>tags/form.xhtml</source></tag>
  <tag><tag-name>input</tag-name><source>tags/input.xhtml</source></tag>
  <tag><tag-name>jobForm</tag-name><source>tags/jobForm.xhtml</source></tag>
  <tag><tag-name>jobs</tag-name><source>tags/jobs.xhtml</source></tag>
  <tag><tag-name>note</tag-name><source>tags/note.xhtml</source></tag>
  <tag><tag-name>outbox</tag-name><source>tags/outbox.xhtml</source></tag>
  <tag><tag-name>own</tag-name><source>tags/own.xhtml</source></tag>
  <tag><tag-name>pager</tag-name><source>tags/pager.xhtml</source></tag>
  <tag><tag-name>places</tag-name><source>tags/places.xhtml</source></tag>
  <tag><tag-name>post</tag-name><source>tags/post.xhtml</source></tag>
  <tag><tag-name>review</tag-name><source>tags/review.xhtml</source></tag>
  <tag><tag-name>search</tag-name><source>tags/search.xhtml</source></tag>
  <tag><tag-name>shift</tag-name><source>tags/shift.xhtml</source></tag>
  <tag><tag-name>standing</tag-name><source>tags/standing.xhtml</source></tag>
  <tag><tag-name>state</tag-name><source>tags/state.xhtml</source></tag>
  <tag><tag-name>take</tag-name><source>tags/take.xhtml</source></tag>
</facelet-taglib>

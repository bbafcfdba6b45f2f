layout(location = 0) in vec3 place;
layout(location = 1) in vec4 vertexColour;

uniform mat4 viewProjection;
uniform float opacity;

out vec4 blendedColour;

void main()
{
    gl_Position = viewProjection * vec4(place, 1.0);
    blendedColour = vec4(vertexColour.rgb, vertexColour.a * opacity);
}
